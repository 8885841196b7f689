"""What one build keeps for the next. All of it is JSON or plain files, checked before it is believed."""
