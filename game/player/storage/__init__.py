"""What everything stored shares: documents, their fields, stamps, versions, and the store that holds them."""
