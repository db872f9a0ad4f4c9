// Saves unsaved work when the program is terminated and cannot ask the user first.
#ifndef FEELKIT_APP_SHUTDOWN_H
#define FEELKIT_APP_SHUTDOWN_H

// Call once SDL has started. A hangup or Ctrl-\ then arrives as SDL_QUIT, as Ctrl-C does, and
// writing to a closed pipe fails without ending the program.
void shutdown_catch_signals(void);

// Registers `save` to be called if a library calls exit(), as Xlib does when the X server goes
// away. It must only write files, since the window is unusable by then.
void shutdown_add_saver(void (*save)(void *owner), void *owner);
// Call before the owner is freed. Does nothing if it has no saver.
void shutdown_remove_saver(void *owner);

#endif
