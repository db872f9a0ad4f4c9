// GLib requires gettext. feelkit's messages are in English, so GLib's are left in English too.
#define gettext(text) ((char *)(text))
#define dgettext(domain, text) gettext(text)
#define dcgettext(domain, text, category) gettext(text)
#define dngettext(domain, one, many, count) gettext((count) == 1 ? (one) : (many))
#define textdomain(domain) "messages"
#define bindtextdomain(domain, folder) ((void)0)
