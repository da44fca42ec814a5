#pragma once

#include "ui/ui.h"

namespace kavics {

// Places in a line, counted from 0. A line that is too long for its room turns back under itself.
struct Track {
  // As large as `count` places can be in the area, and in few lines.
  static Track filling(Rect area, int count);
  // The part of the stage that such a track needs for its card, under a strip as high as `head`.
  static Rect snug_card(Rect stage, int count, float head);

  // A fraction lies between two places.
  Point at(float place) const;
  Rect cell(float place) const { return Rect::around(at(place), pitch / 2); }
  // A ribbon with round ends, `width` pitches wide. Its parts overlap, so its colour should be opaque.
  void band(Ui& ui, float from, float to, Colour colour, float width) const;

  Point first;
  int across = 1;
  float pitch = 0;
  float line_pitch = 0;
};

// A track for each heap, one under another. A heap is folded only where that brings it to a finger's size.
std::vector<Track> stacked_tracks(Rect area, const std::vector<int>& sizes, float largest_pitch,
                                  bool is_centred);

// A number on a small disc, beside the place.
void draw_count(Ui& ui, const Track& track, int place, int count, Colour colour = kNavy);
// The place to tap, as the last hint shows it.
void draw_suggestion(Ui& ui, Point at, float pitch);
// The mark of whoever made the last move, beside the goal.
void draw_winner(Ui& ui, Point goal, float pitch, Side side);
// The sizes that trap Pebble, on gold beside its startled face. With `has_twins` two equal heaps follow.
void draw_traps(Ui& ui, Rect rect, const std::vector<int>& sizes, bool has_twins = false);
// Joins each of the first `count` pebbles of one heap to its partner in another.
void draw_partners(Ui& ui, const Track& one, const Track& other, int count, Colour colour = kGold);

}  // namespace kavics
