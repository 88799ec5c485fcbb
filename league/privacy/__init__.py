"""What touches every feature's rows about one person: merging two records, exporting, and erasing."""
