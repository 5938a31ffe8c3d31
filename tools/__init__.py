"""What build.sh runs."""
