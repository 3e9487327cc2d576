"""What 1001 Islands says to its players."""
