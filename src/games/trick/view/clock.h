#pragma once

#include "games/trick/model/method.h"
#include "ui/ui.h"

namespace kavics::trick {

// A method's clock on felt, with some cards marked on it. The 13-hour clock holds one suit.
class Clock {
 public:
  Clock(Rect rect, Method method, const Cards& cards);

  // With the way from the reading's base to the card that it names, unless it has no steps.
  void draw(Ui& ui, const Reading& reading) const;
  // Lets fingers and arrow keys move the cards round it. Returns where they are now.
  Cards steer(Ui& ui) const;

 private:
  float angle_of(float card) const;
  Card card_at(Point point) const;
  void draw_hours(Ui& ui) const;
  void draw_way(Ui& ui, const Reading& reading) const;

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
