// Copies the files of Sources/Directory/Writing/Web/Page into the library.
//
// The assembler does it, because the C compilers of Swift 6.0 and 6.1 lack `#embed`.

#include "CWebPage.h"

#define HTML(each) each("page.html")

#define STYLE(each) each("page.css") each("outline.css") each("chart.css") each("details.css") each("print.css")

// The scripts share one scope, and each may use those before it as it loads.
#define SCRIPT(each) \
  each("data.js") each("pattern.js") each("search.js") each("rows.js") each("elements.js") each("outline.js") \
  each("tidy.js") each("layout.js") each("camera.js") each("chart.js") each("details.js") each("print.js") \
  each("app.js") each("controls.js")

// What the editor of plans adds to each of those.
#define EDITOR_HTML(each) each("editor.html")
#define EDITOR_STYLE(each) each("editor.css")
#define EDITOR_SCRIPT(each) each("plan.js") each("drag.js") each("form.js") each("editor.js")

// Asking for a file also makes it a dependency, so that a change to it rebuilds this one. `.incbin` alone does not.
#define IS_MISSING(file) !__has_include(file) ||
#if HTML(IS_MISSING) STYLE(IS_MISSING) SCRIPT(IS_MISSING) \
  EDITOR_HTML(IS_MISSING) EDITOR_STYLE(IS_MISSING) EDITOR_SCRIPT(IS_MISSING) 0
#error "A file of the web page is missing."
#endif

#ifdef __APPLE__
#define READ_ONLY_SECTION "__TEXT,__const"
#else
#define READ_ONLY_SECTION ".rodata"
#endif

#define CONTENTS(file) ".incbin \"" file "\"\n"

// Defines `name` as a pointer to the contents of the files, one after another.
#define EMBED(name, files) \
  __asm__(".pushsection " READ_ONLY_SECTION "\n" #name "_bytes:\n" files(CONTENTS) ".byte 0\n.popsection\n"); \
  extern const char name##_bytes[] __asm__(#name "_bytes") __attribute__((visibility("hidden"))); \
  const char *const name = name##_bytes

EMBED(orgdir_page_html, HTML);
EMBED(orgdir_page_style, STYLE);
EMBED(orgdir_page_script, SCRIPT);
EMBED(orgdir_editor_html, EDITOR_HTML);
EMBED(orgdir_editor_style, EDITOR_STYLE);
EMBED(orgdir_editor_script, EDITOR_SCRIPT);
