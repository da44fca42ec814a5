#pragma once

#include "games/trick/model/trick.h"
#include "games/trick/view/table.h"
#include "play/scene.h"
#include "ui/widgets/panel.h"

namespace kavics::trick {

// What lies on the felt, in Play, in the tasks and in Why. A tap on a card that lies on the table is an edit
// that names it.

// Cards are picked from the deck: five by the audience, or the four that a performer has been shown.
struct Picking {
  Action show(Ui& ui, Rect area) const;

  Method method;
  Cards laid;
  bool is_audience = false;
};

// The magician names the fifth card.
struct Naming {
  Action show(Ui& ui, Rect area) const;

  Method method;
  Shown shown;
  // Where the count starts is lit from the first step, the order in the second, and the third has the steps.
  int hint = 0;
  // An order to mark as a mistake, or 0.
  int wrong_order = 0;
  // The third step of the hint shows the card too.
  bool gives_answer = false;
};

// The assistant lays out four of her hand.
struct Laying {
  Action show(Ui& ui, Rect area) const;

  Method method;
  Cards hand;
  Cards laid;
  // The cards to choose between, then which to hide and how far on it is, then the order.
  int hint = 0;
  // Each card is a move by itself. Otherwise the first three are edits, and the fourth hands all of them
  // over.
  bool is_by_card = false;
};

// The five cards once the fifth is named.
struct Reveal {
  // How much of the magician's reasoning is on show.
  enum Step : uint8_t { kNone, kCards, kClock, kOrder, kCount, kAtOnce };

  Action show(Ui& ui, Rect area) const;

  Method method;
  Shown shown;
  Card hidden = 0;
  // A wrong card that was named, and the string for who named it.
  Card said = 0;
  std::string_view who = "trick.magician_says";
  int step = kNone;
  bool is_face_up = true;
};

inline Stage lay_felt(Ui& ui, Rect& area) { return {ui, area, ui.say("trick.table"), kFelt}; }
// With `is_tagged`, over what the magician makes of each.
void show_four(Ui& ui, const Row& row, Method method, const Shown& shown, bool is_tagged = false,
               const Cards& lit = {});
// The fifth card, face down.
void show_unknown(Ui& ui, const Row& row);

}  // namespace kavics::trick
