// Writes users' text into CSV files, so that a spreadsheet shows it as text.
#ifndef FEELKIT_BASE_CSV_H
#define FEELKIT_BASE_CSV_H

// The cell for this UTF-8 text, always in quotes. The caller frees it.
char *csv_quote(const char *text);

// The same, but a plain name such as "crate1" is left without quotes.
char *csv_quote_if_needed(const char *text);

#endif
