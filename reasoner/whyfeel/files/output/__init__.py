"""Results written out: as JSON, as a spreadsheet, as RDF or as EmotionML."""
