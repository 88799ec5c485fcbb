"""One league table. It stands below the formats, which pair and qualify by it."""
