// The level beside the map roles screen's panel: its camera, its colliders and what is lit up.
#ifndef FEELKIT_GAME_MAP_ROLES_MAP_ROLES_VIEW_H
#define FEELKIT_GAME_MAP_ROLES_MAP_ROLES_VIEW_H

#include "game/session.h"
#include "level/summary.h"

// Set `session`, and leave the rest zero.
typedef struct MapRolesView {
    Session *session;
    UiRect area;           // set it on every frame
    ViewFreeCamera camera; // a scale of 0 fits the level to the area
    Vec target;            // where the camera is heading
    Vec drag_start;        // the camera's centre when the mouse went down
} MapRolesView;

// Dragging pans and the wheel zooms. A drag does not activate it.
UiResponse map_roles_view_handle_mouse(MapRolesView *view);
// Where the mouse is in the level.
Vec map_roles_view_mouse(const MapRolesView *view);

// Pans to all of the entry's places if they fit, or else to the nearest.
void map_roles_view_show_entry(MapRolesView *view, const LevelSummaryEntry *entry);
void map_roles_view_show_box(MapRolesView *view, Box box);

// Draws the level and its colliders. Returns whether the camera is still moving.
bool map_roles_view_draw(MapRolesView *view);
void map_roles_view_light_entry(const MapRolesView *view, const LevelSummaryEntry *entry);
void map_roles_view_light_box(const MapRolesView *view, Box box);

// The colour of a role's outline in the level, and of its name in the panel.
SDL_Color map_roles_colour(MapRole role);

#endif
