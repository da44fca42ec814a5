#include "games/dobble/view/cards.h"

#include "games/dobble/model/faces.h"
#include "games/dobble/model/size_ranks.h"

namespace kavics::dobble {
namespace {

float rim_width(Disc disc) { return std::clamp(disc.radius * 0.035f, 2.f, 7.f); }

int symbols_of(const Deck& deck) { return full_count(count_of(deck[0])); }

Deck faces_on(const Deck& deck, const Gallery& gallery, Faces faces) {
  Deck shown = deck;
  if (!gallery.has_pairs()) return shown;
  const Deck turned = faces == Faces::mixed ? turned_symbols(deck) : deck;
  for (size_t card = 0; card < deck.size(); ++card) {
    for (int& symbol : faces == Faces::mixed ? shown[card] : shown.emplace_back(deck[card])) {
      if (holds(turned[card], symbol)) symbol = gallery.other_face(symbol);
    }
  }
  return shown;
}

}  // namespace

void draw_blank(Ui& ui, Disc disc, Colour rim, Cut cut) {
  if (cut != Cut::round) {
    std::vector<Point> corners = corners_of(cut);
    for (Point& corner : corners) corner = disc.at(corner);
    ui.paint.polygon(corners, kWhite);
    return;
  }
  const float outer = disc.radius + (rim.alpha > 0 ? rim_width(disc) : 0);
  const float blur = std::min(disc.radius * 0.08f + 2, 12.f);
  if (!ui.on_paper)
    ui.paint.shadow(Rect::around(disc.centre + Point{0, blur / 3}, outer), outer, blur, kBlack.faded(0.35f));
  if (rim.alpha > 0) ui.paint.ring(disc.centre, (disc.radius + outer - 1) / 2, rim, outer - disc.radius + 1);
  ui.paint.disc(disc.centre, disc.radius, kWhite);
}

void draw_back(Ui& ui, Disc disc, Colour rim) {
  draw_blank(ui, disc, rim);
  ui.paint.disc(disc.centre, disc.radius * 0.94f, kNavy);
  constexpr int kDots = 16;
  for (int i = 0; i < kDots; ++i) {
    ui.paint.disc(disc.at(polar(i * kFullTurn / kDots, 0.74f)), disc.radius * (i % 2 == 0 ? 0.075f : 0.045f),
                  kBrightPlayers[i % 4]);
  }
}

Cards::Cards(Deck deck, const Symbols& symbols, uint32_t seed, Cut cut, Faces faces)
    : deck_(std::move(deck)),
      gallery_(symbols.keys(symbols_of(deck_)), symbols.other_keys(symbols_of(deck_))),
      shown_(faces_on(deck_, gallery_, faces)),
      seed_(seed),
      style_{cut, symbols.airy},
      ranks_(size_ranks(deck_, seed)),
      shuffles_(shown_.size()),
      layouts_(shown_.size()) {}

Packer Cards::packer_for(int card) {
  std::vector<const Shape*> shapes;
  for (const int face : shown_[card]) shapes.push_back(&gallery_.shape(face));
  return {shapes, ranks_[card % deck_.size()], style_,
          Random(seed_, 1 + card + kMostSymbols * shuffles_[card])};
}

bool Cards::want(int card) {
  if (layouts_[card].empty() && !holds(queue_, card)) queue_.push_back(card);
  return !layouts_[card].empty();
}

void Cards::work() {
  Layout& layout = layouts_[queue_[0]];
  if (layout.empty()) {
    if (!packer_) packer_ = packer_for(queue_[0]);
    if (!packer_->step()) return;
    layout = packer_->layout();
  }
  packer_.reset();
  queue_.erase(queue_.begin());
}

const Layout& Cards::layout(int card) {
  if (layouts_[card].empty() && gallery_.has(shown_[card])) {
    Packer packer = packer_for(card);
    while (!packer.step()) continue;
    layouts_[card] = packer.layout();
  }
  return layouts_[card];
}

void Cards::set_shuffled(const std::vector<int>& cards) {
  for (int card = 0; card < count_of(deck_); ++card) {
    const int times = static_cast<int>(std::count(cards.begin(), cards.end(), card));
    if (std::exchange(shuffles_[card], times) == times) continue;
    layouts_[card].clear();
    packer_.reset();
  }
}

void Cards::draw(Ui& ui, int card, Disc disc, Colour rim, float turn, const Card& faded) {
  draw_blank(ui, disc, rim, style_.cut);
  const Layout& symbols = layout(card);
  for (size_t place = 0; place < symbols.size(); ++place) {
    const Placement& symbol = symbols[place];
    const Painter::Fade fade(ui.paint, holds(faded, shown_[card][place]) ? 0.15f : 1);
    gallery_.draw(ui, shown_[card][place], disc.at(rotated(symbol.centre(), turn)),
                  symbol.side() * disc.radius, symbol.angle() + turn);
  }
}

void Cards::draw_when_ready(Ui& ui, int card, Disc disc, Colour rim) {
  const bool is_first = gallery_.is_ready() && !std::exchange(has_drawn_, true);
  if (is_first || want(card)) return draw(ui, card, disc, rim);
  draw_blank(ui, disc, rim, style_.cut);
}

std::optional<Disc> Cards::spot_of(int card, int symbol, Disc disc) {
  const Layout& symbols = layout(card);
  const int place = place_among(shown_[card], symbol);
  if (place >= count_of(symbols)) return std::nullopt;
  return Disc{disc.at(symbols[place].centre()), symbols[place].size() * disc.radius / 2};
}

}  // namespace kavics::dobble
