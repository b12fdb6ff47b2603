// What orgdir needs of ICU. Its own headers stay out of Swift's sight, since Foundation has another version of them, and
// a program that imports both would not compile.
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool icu_is_wide(int32_t character);

/// Writes the text in NFC, and returns its length, or -1 if that fails.
int32_t icu_compose(const uint16_t *text, int32_t length, uint16_t *result, int32_t capacity);
