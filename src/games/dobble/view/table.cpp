#include "games/dobble/view/table.h"

#include "ui/widgets/icon.h"
#include "ui/widgets/label.h"

namespace kavics::dobble {
namespace {

constexpr double kLockout = 2000;
// How long a right answer waits for fingers that are still down, which may have landed sooner.
constexpr double kPhotoFinish = 80;
// No one can stop a finger that is on its way this soon after the middle card has changed.
constexpr double kReaction = 450;
// A finger that stayed this long was resting, unless it was right.
constexpr double kResting = 700;
// In radii: how far from its ink a tap still means a symbol.
constexpr float kNearEnough = 0.1f;
constexpr float kFlight = 280;

constexpr const char* kKeys[kMostPlayers] = {"ASD", "JKL", "CVB", "789"};

bool take_key(Ui& ui, char key) {
  const std::string_view name(&key, 1);
  if (key >= 'A') return ui.input.take_key(concat({"Key", name}));
  return ui.input.take_key(concat({"Digit", name})) || ui.input.take_key(concat({"Numpad", name}));
}

// From the top, so that the order of the keys and of the mirror gives nothing away.
std::vector<int> clockwise(const Layout& layout) {
  const auto bearing = [&](int place) { return std::atan2(-layout[place].at.x, layout[place].at.y); };
  std::vector<int> places;
  for (int place = 0; place < count_of(layout); ++place) {
    const auto is_later = [&](int other) { return bearing(other) > bearing(place); };
    places.insert(std::find_if(places.begin(), places.end(), is_later), place);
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
  const char* keys = kKeys[player];
  return {keys[0], ' ', keys[1], ' ', keys[2]};
}

Table::Table(const Deck& deck, const Symbols& symbols, int cards, int people, uint32_t seed)
    : race_(deck, cards, std::max(people, 2), seed),
      cards_(deck, symbols.keys(count_of(deck)), seed, {.airy = symbols.airy}),
      people_(people),
      seed_(seed) {}

std::string Table::player_name(const Ui& ui, int player) const {
  if (people_ > 1) return ui.say("dobble.player", {{"number", player + 1}});
  return ui.say(player == 0 ? "player.you" : "player.computer");
}

std::string Table::news(const Ui& ui) const {
  const Gallery& gallery = cards_.gallery();
  for (int player = 0; player < people_; ++player) {
    if (players_[player].locked_until <= ui.motion.now()) continue;
    return ui.say("dobble.news.wrong",
                  {{"player", player_name(ui, player)}, {"name", gallery.name(players_[player].missed)}});
  }
  const Card& middle = race_.deck()[race_.middle()];
  std::string text = ui.say("dobble.middle", {{"symbols", gallery.list(middle)}});
  if (race_.ply() == 0) return text;
  const std::string& name = gallery.name(shared(middle, race_.deck()[race_.middle(1)])[0]);
  return concat({player_name(ui, race_.last_mover()), ": ", name, "! ", text});
}

bool Table::show(Ui& ui, Rect area, bool face_up) {
  face_up = cards_.gallery().fetch(ui) && face_up;
  seats_ = seats_in(area, people_);
  if (seen_ply_ != race_.ply()) {
    has_moved_ = seen_ply_ >= 0;
    seen_ply_ = race_.ply();
    changed_at_ = ui.motion.now();
    claims_.clear();
  }
  answered_ = finger_down_ = false;
  cards_.want(race_.middle());

  const Ui::Group group(ui, {"stage", Role::group, ui.say("dobble.table"), area});
  for (int player = 0; player < race_.players(); ++player) {
    show_hand(ui, player, face_up);
    show_score(ui, player, area);
  }
  if (face_up) {
    show_middle(ui);
    judge(ui);
  } else {
    draw_back(ui, seats_.middle, {});
    claims_.clear();
  }
  return answered_;
}

void Table::show_middle(Ui& ui) {
  const Disc home = seats_.middle;
  const float flown = has_moved_ ? ease_out(ui.motion.appear(concat({"flight/", race_.ply()}), kFlight)) : 1;
  if (flown < 1) {
    const Disc from = seats_.players[race_.last_mover()].card;
    cards_.draw(ui, race_.middle(1), home);
    cards_.draw(ui, race_.middle(),
                {mix(from.centre, home.centre, flown), mix(from.radius, home.radius, flown)},
                kBrightPlayers[race_.last_mover()].faded(1 - flown), std::sin(flown * kPi) * 0.25f);
  } else {
    cards_.draw(ui, race_.middle(), home);
  }
  const std::string symbols = cards_.gallery().list(race_.deck()[race_.middle()]);
  ui.describe("middle", Role::image, ui.say("dobble.middle", {{"symbols", symbols}}), home.rect());
}

void Table::show_hand(Ui& ui, int player, bool face_up) {
  Disc disc = seats_.players[player].card;
  const Colour colour = kBrightPlayers[player];
  const int card = race_.hand(player);
  if (card < 0) {
    ui.paint.ring(disc.centre, disc.radius, colour, 3);
    star(ui, disc.centre, disc.radius * 0.6f * ease_back(ui.motion.appear("winner", kSlow)), kGold);
    return;
  }
  cards_.want(card);
  if (race_.left(player) > 1) cards_.want(race_.hand(player, 1));
  if (!face_up) {
    draw_back(ui, disc, colour);
    return;
  }

  const Player& state = players_[player];
  const bool is_locked = state.locked_until > ui.motion.now();
  if (is_locked) {
    ui.motion.wake_at(state.locked_until);
    const float shaken = ui.motion.appear(concat({"shake/", player}), kSlow);
    disc.centre.x += std::sin(shaken * 3 * kFullTurn) * (1 - shaken) * 12;
  }
  cards_.draw(ui, card, disc, colour);
  if (player >= people_ || race_.winner()) return;

  const std::vector<int> places = clockwise(cards_.layout(card));
  if (is_locked) {
    ui.paint.disc(disc.centre, disc.radius, kNight.faded(0.72f));
    ui.paint.disc(disc.centre, disc.radius * 0.3f, kRust);
    icon(ui, Icon::close, disc.centre, disc.radius * 0.36f, kWhite);
  } else if (state.cursor >= 0) {
    cards_.ring_symbol(ui, card, race_.deck()[card][places[state.cursor]], disc, colour);
  }
  take_taps(ui, player, places);
  take_keys(ui, player, places);
}

void Table::show_score(Ui& ui, int player, Rect area) const {
  const Seat& seat = seats_.players[player];
  const std::string left = ui.say("dobble.left", {{"count", race_.left(player)}});
  const bool shows_keys = player < people_ && players_[player].cursor >= 0 && seat.card.radius > 110;
  const std::string text = shows_keys ? concat({left, " · ", key_names(player)}) : left;
  const Font font = seat.card.radius > 110 ? kHeading : kStrong;
  Rect rect = Rect::around(seat.score, ui.paint.width(text, font) + 28, kScoreHeight);
  // The top corners belong to the buttons.
  const float margin = rect.y < kButtonHeight + kGap ? kButtonHeight + 2 * kGap : kSmallGap;
  rect.x = std::max(std::min(rect.x, area.right() - margin - rect.w), area.x + margin);
  ui.describe(concat({"score/", player}), Role::text, concat({player_name(ui, player), ": ", left}), rect);

  const Painter::Turn turn(ui.paint, rect.centre(), seat.faces_down ? kPi : 0);
  player_mark(ui, player, rect.cut_left(20, kSmallGap).centre(), 10, kBrightPlayers[player]);
  label(ui, rect, text, font, kWhite, kLeft);
}

void Table::take_taps(Ui& ui, int player, const std::vector<int>& places) {
  const Disc disc = seats_.players[player].card;
  const Card& card = race_.deck()[race_.hand(player)];
  const Layout& layout = cards_.layout(race_.hand(player));
  const std::string id = concat({"hand/", player});
  const bool is_locked = players_[player].locked_until > ui.motion.now();
  const Ui::Group group(ui, {.id = id,
                             .role = Role::board,
                             .label = ui.say("dobble.hand", {{"player", player_name(ui, player)}}),
                             .rect = disc.rect(),
                             .round = true,
                             .tappable = true});
  const Tap* tap = group.touch().tap;
  finger_down_ = finger_down_ || group.touch().pressed;
  int chosen = -1;
  for (int slot = 0; slot < count_of(places); ++slot) {
    const Placement& symbol = layout[places[slot]];
    const Point heart = disc.at(symbol.to_card(symbol.shape->heart));
    const Touch touch =
        ui.add({.id = concat({id, "/", slot}),
                .label = cards_.gallery().name(card[places[slot]]),
                .rect = Rect::around(heart, std::max(symbol.size() * disc.radius * 0.9f, kTouchSize) / 2),
                .move = concat({player, "-", card[places[slot]]}),
                .disabled = is_locked,
                .round = true});
    finger_down_ = finger_down_ || touch.pressed;
    if (!touch) continue;
    tap = touch.tap;
    chosen = places[slot];
  }
  if (!tap) return;
  // The nodes are circles, which overlap; the outlines tell what the finger meant.
  if (tap->at) chosen = place_under(layout, (*tap->at - disc.centre) / disc.radius);
  if (chosen >= 0) answer(ui, player, card[chosen], tap->began, tap->time);
}

void Table::take_keys(Ui& ui, int player, const std::vector<int>& places) {
  int& cursor = players_[player].cursor;
  const int count = count_of(places);
  if (take_key(ui, kKeys[player][0])) cursor = (std::max(cursor, 0) + count - 1) % count;
  if (take_key(ui, kKeys[player][2])) cursor = (cursor + 1) % count;
  if (!take_key(ui, kKeys[player][1])) return;
  const double time = ui.input.key_time();
  if (cursor >= 0) answer(ui, player, race_.deck()[race_.hand(player)][places[cursor]], time, time);
  cursor = std::max(cursor, 0);
}

void Table::answer(Ui& ui, int player, int symbol, double began, double time) {
  Player& state = players_[player];
  if (began < state.locked_until) return;
  if (symbol == race_.match(player)) {
    if (claims_.empty()) judge_at_ = ui.motion.now() + kPhotoFinish;
    claims_.push_back({player, began});
    answered_ = true;
    return;
  }
  const bool was_right = has_moved_ && player != race_.last_mover() && began < changed_at_ + kReaction &&
                         holds(race_.deck()[race_.middle(1)], symbol);
  // The card under the finger has been played since it landed.
  const bool is_stale = has_moved_ && player == race_.last_mover() && began < changed_at_;
  if (was_right || is_stale || time - began > kResting) return;
  state.locked_until = ui.motion.now() + kLockout;
  state.missed = symbol;
  answered_ = true;
}

void Table::judge(Ui& ui) {
  if (claims_.empty()) return;
  if (people_ > 1 && finger_down_ && ui.motion.now() < judge_at_) {
    ui.motion.wake_at(judge_at_);
    return;
  }
  race_.advance(first_claimant(claims_, seed_, race_.ply()));
  ui.again();
}

}  // namespace kavics::dobble
