"""What a reader of Auf & Ab can be asked."""
