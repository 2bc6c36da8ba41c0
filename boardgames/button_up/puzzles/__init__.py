"""What a reader of Button Up! can be asked."""
