#include "games/dobble/view/hand.h"

namespace kavics::dobble {
namespace {

// In radii: how far from its ink a tap still means a symbol.
constexpr float kNearEnough = 0.1f;
// Milliseconds between the halves of a double press.
constexpr double kEcho = 450;
constexpr const char* kKeys[kMostPlayers] = {"ASD", "JKL", "CVB", "789"};

bool take_key(Ui& ui, char key) {
  const std::string_view name(&key, 1);
  if (key >= 'A') return ui.input.take_key(concat({"Key", name}));
  return ui.input.take_key(concat({"Digit", name})) || ui.input.take_key(concat({"Numpad", name}));
}

// From the top, so that the order of the keys and of the mirror gives nothing away.
std::vector<int> clockwise(const Layout& layout) {
  std::vector<float> bearings;
  std::vector<int> places;
  for (const Placement& symbol : layout) {
    bearings.push_back(std::atan2(-symbol.at.x, symbol.at.y));
    const auto is_later = [&](int other) { return bearings[other] > bearings.back(); };
    places.insert(std::find_if(places.begin(), places.end(), is_later), count_of(places));
  }
  return places;
}

int place_under(const Layout& layout, Point point) {
  int nearest = -1;
  float least = kNearEnough;
  for (int place = 0; place < count_of(layout); ++place) {
    if (layout[place].distance(point) >= least) continue;
    least = layout[place].distance(point);
    nearest = place;
  }
  return nearest;
}

}  // namespace

std::string key_names(int player) {
  // Spaces that no line is broken at.
  return join_each(std::string_view(kKeys[player]), "\u00A0", [](char key) { return std::string(1, key); });
}

std::optional<Answer> Hand::listen(Ui& ui, Cards& cards, const Shown& shown) {
  const std::vector<int> places = clockwise(cards.layout(shown.card));
  const auto ringed = [&] { return cards.deck()[shown.card][places[cursor_]]; };
  if (const auto spot =
          uses_keys() && !shown.is_locked ? cards.spot_of(shown.card, ringed(), shown.disc) : std::nullopt) {
    const float width = std::clamp(shown.disc.radius * 0.04f, 3.f, 5.f);
    ui.paint.ring(spot->centre, spot->radius * 1.08f, kNavy, width + 3);
    ui.paint.ring(spot->centre, spot->radius * 1.08f, kBrightPlayers[shown.player], width);
  }
  const std::optional<Answer> tapped = take_taps(ui, cards, shown, places);
  const int before = cursor_;
  const bool answers = take_keys(ui, shown.player, count_of(places));
  if (cursor_ != before) keyed_at_.reset();
  if (!answers) return tapped;
  const double time = ui.input.key_time();
  const bool is_echo = keyed_at_ && time - *keyed_at_ < kEcho;
  keyed_at_ = time;
  return Answer{ringed(), time, time, is_echo};
}

std::optional<Answer> Hand::take_taps(Ui& ui, Cards& cards, const Shown& shown,
                                      const std::vector<int>& places) {
  const Disc disc = shown.disc;
  const Card& card = cards.deck()[shown.card];
  const Layout& layout = cards.layout(shown.card);
  const std::string id = concat({"hand/", shown.player});
  const Ui::Group group(ui, {.id = id,
                             .role = Role::board,
                             .label = ui.say("dobble.hand", {{"player", shown.name}}),
                             .rect = disc.rect(),
                             .value = concat({shown.card}),
                             .round = true,
                             .tappable = true});
  const Tap* tap = group.touch().tap;
  is_touched_ = group.touch().pressed;
  int chosen = -1;
  for (int slot = 0; slot < count_of(places); ++slot) {
    const Placement& symbol = layout[places[slot]];
    const Point heart = disc.at(symbol.to_card(symbol.shape->heart));
    // A large symbol's heart may lie near the rim, and the card near the edge of the screen.
    const float room = disc.radius - distance(heart, disc.centre);
    const float reach = std::max(std::min(symbol.size() * disc.radius * 0.45f, room), kTouchSize / 2);
    const Touch touch = ui.add({.id = concat({id, "/", slot}),
                                .label = cards.gallery().name(card[places[slot]]),
                                .rect = Rect::around(heart, reach),
                                .move = concat({shown.player, "-", card[places[slot]]}),
                                .disabled = shown.is_locked,
                                .round = true});
    is_touched_ = is_touched_ || touch.pressed;
    if (!touch) continue;
    tap = touch.tap;
    chosen = places[slot];
  }
  if (!tap) return std::nullopt;
  // The nodes are circles, which overlap; the outlines tell what the finger meant.
  if (tap->at) chosen = place_under(layout, (*tap->at - disc.centre) / disc.radius);
  if (chosen < 0) return std::nullopt;
  return Answer{card[chosen], tap->began, tap->time};
}

bool Hand::take_keys(Ui& ui, int player, int symbols) {
  if (!ui.input.has_signal()) return false;
  if (take_key(ui, kKeys[player][0])) cursor_ = (std::max(cursor_, 0) + symbols - 1) % symbols;
  if (take_key(ui, kKeys[player][2])) cursor_ = (cursor_ + 1) % symbols;
  // The first press only shows the ring.
  return take_key(ui, kKeys[player][1]) && std::exchange(cursor_, std::max(cursor_, 0)) >= 0;
}

}  // namespace kavics::dobble
