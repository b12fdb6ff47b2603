// The sources of the exported web page. Each ends with a zero byte.

/// The document, with its `{{name}}` slots.
extern const char *_Nonnull const orgdir_page_html;
/// The style sheets, joined.
extern const char *_Nonnull const orgdir_page_style;
/// The scripts, joined.
extern const char *_Nonnull const orgdir_page_script;

/// What the editor of plans adds to each of those.
extern const char *_Nonnull const orgdir_editor_html;
extern const char *_Nonnull const orgdir_editor_style;
extern const char *_Nonnull const orgdir_editor_script;
