"""What a reader of Up & Down can be asked."""
