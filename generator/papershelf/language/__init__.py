"""What search and topics both know of language: words, stems, stop words and abbreviations."""
