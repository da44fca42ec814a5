#pragma once

#include "games/trick/course/props.h"
#include "games/trick/model/message.h"
#include "play/scene.h"

namespace kavics::trick {

enum class Dial : uint8_t {
  none,    // each order stands beside the card that it means
  marked,  // each order stands at the hour that it means
  plain,   // each order has its number, to be counted off
};

// The cards that tell, on bars as high as they are, and the cards that they could be telling of.
struct MessageScene {
  Action show(Ui& ui, Rect area) const;

  const Message& message;
  // The pupil lays the cards for Pebble to read. They are in her hand in this order; otherwise it is empty.
  Cards hand;
  Dial dial = Dial::none;
  bool is_mixed = false;
  bool has_bars = false;
  int round = 0;
  int rounds = 0;
  Cards laid;
  // What the magician has just named, or 0.
  Card named = 0;
  bool is_over = false;
  int hint = 0;

 private:
  bool is_sending() const { return !hand.empty(); }
  bool is_right() const { return named == message.hidden(); }
  int count() const { return count_of(message.order); }
  // Two rows of cards and a clock must share the height.
  bool is_crowded() const { return is_sending() && dial != Dial::none; }
  // The highest bar, as a share of a card's width.
  float bar_share() const { return is_crowded() ? 0.55f : 0.9f; }
  // The place of `card` in its row, standing on its bar if it has one.
  Rect stand(Ui& ui, Rect column, Card card, bool has_bar, Colour ink) const;
  // These return the card that was tapped, or 0. Pebble goes to `partner`.
  Card show_table(Ui& ui, Rect area, Rect& partner) const;
  Card show_doors(Ui& ui, Rect area, Rect& partner) const;
  Card show_dial(Ui& ui, Rect area, Rect& partner) const;
  // Its star or cross goes on `corner`.
  bool show_choice(Ui& ui, Card card, Rect rect, Point corner, Rect& partner) const;
  bool is_ruled_out(int steps) const;
};

}  // namespace kavics::trick
