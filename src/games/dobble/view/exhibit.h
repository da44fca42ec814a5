#pragma once

#include <memory>

#include "core/key.h"
#include "games/dobble/view/cards.h"
#include "ui/widgets/flow.h"

namespace kavics::dobble {

// Links count cards from 0, and the screen counts them from 1.
inline constexpr Key kPickedCards = Key::text("lines", Key::Role::progress);
inline constexpr Key kPickedSymbols = Key::text("points", Key::Role::progress);
inline constexpr Key kFormulaCard = Key::number("x", Key::Role::progress, 0, kMostSymbols - 1, 0);
inline constexpr Key kFormulaPlace = Key::number("y", Key::Role::progress, 1, kSize.most, 3);
inline constexpr Key kFormulaRival = Key::number("other", Key::Role::progress, 0, kMostSymbols - 1, 0);
inline constexpr Key kBuiltPlaces = Key::text("built", Key::Role::progress);
inline constexpr Key kFoundSymbols = Key::text("chosen", Key::Role::progress);

// One topic of Explore.
class Exhibit {
 public:
  virtual ~Exhibit() = default;

  // Returns a remark on how the figure stands.
  virtual std::string figure(Ui& ui, Rect stage) = 0;
  virtual void controls(Ui& /*ui*/, Flow& /*flow*/) {}
  // After the topic's own text.
  virtual void notes(Ui& /*ui*/, Flow& /*flow*/) const {}
  virtual void save(Link& link) const = 0;
  // Whose layouts Explore has to work on, if it shows any.
  virtual Cards* cards() { return nullptr; }
};

// A full deck with the built-in pictures.
Cards plain_cards(Deck deck);

enum class Figure : uint8_t { fano, grid, matrix };
std::unique_ptr<Exhibit> open_crossing(Fields& fields, Figure figure, int size);
std::unique_ptr<Exhibit> open_formula(Fields& fields, int size);
std::unique_ptr<Exhibit> open_building(Fields& fields);
std::unique_ptr<Exhibit> open_missing(Fields& fields, uint32_t seed);

}  // namespace kavics::dobble
