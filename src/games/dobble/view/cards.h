#pragma once

#include "games/dobble/model/layout.h"
#include "games/dobble/model/symbols.h"
#include "games/dobble/view/gallery.h"

namespace kavics::dobble {

struct Disc {
  Point centre;
  float radius = 0;

  Rect rect() const { return Rect::around(centre, radius); }
  Point at(Point on_card) const { return centre + on_card * radius; }
};

// A white card with nothing on it. A rim with no alpha is none.
void draw_blank(Ui& ui, Disc disc, Colour rim, Cut cut = Cut::round);
void draw_back(Ui& ui, Disc disc, Colour rim);

// Which faces of pairs the cards show.
enum class Faces : uint8_t {
  mixed,      // for paper
  two_sided,  // each card has the first faces on one side, and the others on its reverse()
};

// A deck as it looks on the screen and on paper. Cards are laid out when they are first wanted.
class Cards {
 public:
  Cards(Deck deck, const Symbols& symbols, uint32_t seed, Cut cut = Cut::round, Faces faces = Faces::mixed);

  const Deck& deck() const { return deck_; }
  // What lies at each place of the card, as the gallery numbers it.
  const Card& shown(int card) const { return shown_[card]; }
  // It can be drawn like any card. Without pairs it is the card itself.
  int reverse(int card) const { return shown_.size() > deck_.size() ? card + count_of(deck_) : card; }
  Gallery& gallery() { return gallery_; }
  const Gallery& gallery() const { return gallery_; }

  // Queues a card for work(). Returns whether it is laid out already.
  bool want(int card);
  bool is_busy() const { return !queue_.empty() && gallery_.has(shown_[queue_[0]]); }
  void work();
  // Lays it out at once if need be. Empty until its symbols have arrived.
  const Layout& layout(int card);
  // A card gets its next layout for each time that it is listed.
  void set_shuffled(const std::vector<int>& cards);

  void draw(Ui& ui, int card, Disc disc, Colour rim = {}, float turn = 0, const Card& faded = {});
  // For many cards at a time: only the very first is laid out at once, and the rest are blank until their
  // turn.
  void draw_when_ready(Ui& ui, int card, Disc disc, Colour rim = {});
  // Where a symbol lies on the card in `disc`. Nothing, if the card lacks it or its pictures have not
  // arrived.
  std::optional<Disc> spot_of(int card, int symbol, Disc disc);

 private:
  Packer packer_for(int card);

  Deck deck_;
  Gallery gallery_;
  Deck shown_;
  uint32_t seed_;
  Style style_;
  std::vector<std::vector<int>> ranks_;
  std::vector<int> shuffles_;
  std::vector<Layout> layouts_;
  std::vector<int> queue_;
  std::optional<Packer> packer_;  // of the first in the queue
  bool has_drawn_ = false;
};

}  // namespace kavics::dobble
