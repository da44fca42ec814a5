#pragma once

#include <memory>

#include "core/fields.h"
#include "games/dobble/view/cards.h"
#include "ui/widgets/flow.h"

namespace kavics::dobble {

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
