#include "CUnicode.h"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>

bool icu_is_wide(int32_t character) {
  int32_t width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

int32_t icu_compose(const uint16_t *text, int32_t length, uint16_t *result, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2 *composer = unorm2_getNFCInstance(&status);
  int32_t count = unorm2_normalize(composer, text, length, result, capacity, &status);
  return U_SUCCESS(status) ? count : -1;
}
