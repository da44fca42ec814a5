#pragma once

#include "games/trick/model/method.h"
#include "ui/ui.h"

namespace kavics::trick {

// A method's clock on felt, with some cards marked on it. The 13-hour clock holds one suit.
class Clock {
 public:
  Clock(Rect rect, Method method, const Cards& cards);

  // With the way from the reading's base to the card that it names, unless it has no steps. A wrong one has
  // no gold.
  void draw(Ui& ui, const Reading& reading, bool is_wrong = false) const;
  // The suit, and a short arrow from the first card that says which way to count.
  void draw_direction(Ui& ui) const;
  // The square round a card's place on the dial.
  Rect hour(Card card) const { return Rect::around(centre_ + polar(angle_of(card), ring_), mark_); }
  // Lets fingers and arrow keys move the cards round it. Returns where they are now.
  Cards steer(Ui& ui) const;

 private:
  float angle_of(float card) const;
  Card card_at(Point point) const;
  void draw_hours(Ui& ui) const;
  void draw_arrow(Ui& ui, float from, float to, Colour colour) const;
  void draw_way(Ui& ui, const Reading& reading, Colour colour) const;

  Method method_;
  Cards cards_;
  Point centre_;
  float mark_;  // the radius of a card's disc
  float ring_;
  std::vector<Point> places_;
};

// The clock with only the reading's two cards, for a reader rather than a finger.
void show_clock(Ui& ui, Rect rect, Method method, const Reading& reading);

}  // namespace kavics::trick
