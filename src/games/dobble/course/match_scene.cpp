#include "games/dobble/course/match_scene.h"

#include "games/dobble/course/deck_task.h"
#include "ui/widgets/icon.h"
#include "ui/widgets/pebble.h"

namespace kavics::dobble {
namespace {

constexpr int kHops = 4;
constexpr Colour kRival = kBrightPlayers[1];

std::optional<Disc> spot_of(Cards& cards, int dealt, int symbol, Disc disc) {
  return cards.spot_of(dealt % count_of(cards.deck()), symbol, disc);
}

void draw_link(Ui& ui, std::optional<Disc> one, std::optional<Disc> other, Colour colour) {
  if (!one || !other) return;
  const Point way = (other->centre - one->centre) / std::max(distance(one->centre, other->centre), 1.f);
  ui.paint.line(one->at(way), other->at(way * -1), colour, 7);
  for (const Disc end : {*one, *other}) ui.paint.ring(end.centre, end.radius, colour, 7);
}

// What is wanted, in small: two cards of plain shapes, with their match joined.
void draw_example(Ui& ui, Point corner, float radius) {
  const Disc cards[] = {{corner + Point{-3.4f, 1} * radius, radius},
                        {corner + Point{-1, 1} * radius, radius}};
  for (const int side : {0, 1}) {
    ui.paint.disc(cards[side].centre, radius, kMist);
    const float outwards = side - 0.5f;
    player_mark(ui, 1 + side, cards[side].at({outwards * 0.8f, -0.4f}), radius * 0.24f, kSlate);
    player_mark(ui, 3 * side, cards[side].at({outwards * 0.8f, 0.4f}), radius * 0.24f, kSlate);
    star(ui, cards[side].at({-outwards * 0.8f, 0}), radius * 0.36f, kTeal);
  }
  ui.paint.line(cards[0].at({0.85f, 0}), cards[1].at({-0.85f, 0}), kTeal, 3);
  for (const int side : {0, 1})
    ui.paint.ring(cards[side].at({0.4f - 0.8f * side, 0}), radius * 0.45f, kTeal, 3);
}

// Pebble, who takes no joy in its win, and the way to another race.
Action show_lost_race(Ui& ui, Rect area) {
  const float radius = std::min(area.w * 0.25f, area.h * 0.2f);
  const float grown = radius * ease_back(ui.motion.appear("lost", kSlow));
  const Point seat = area.at(0.5f, 0.45f);
  wrong_sign(ui, seat - Point{0, radius * 1.45f}, grown * 0.4f);
  pebble_face(ui, seat, std::max(grown, 1.f), kPebbleColour, {.gaze = {0, 0.8f}, .regret = 1});
  const bool is_pressed = again_button(ui, Rect::around(area.at(0.5f, 0.82f), kGoWidth, 56), "card/0");
  return is_pressed ? Action::press("task/again") : Action();
}

}  // namespace

std::string spoken_card(const Catalogue& strings, const Deck& deck, int dealt) {
  return say_card(strings, card_at(deck, dealt), dealt % 2);
}

Action MatchScene::show(Ui& ui, Rect area) const {
  const Stage stage(ui, area, ui.say("dobble.task.match.title"), kNight);
  Cards& cards = ui.motion.object(concat({"dobble/", seed}), [this] { return Cards(deck, Symbols(), seed); });
  cards.gallery().fetch(ui);

  const float row = ui.on_paper ? 0 : std::min(kTallestTally, area.h * 0.1f);
  Rect track = area.cut_top(has_rival ? row * 1.4f : 0);
  const Tally own{has_rival ? area.cut_bottom(row) : area.cut_top(row), wanted};
  const Tally rival{track.cut_right(std::min(row * (wanted + 1), track.w / 2)).inset(0, row * 0.2f), wanted};
  own.draw(ui, mine);
  if (has_rival) {
    rival.draw(ui, pebbles, "pebbles/", kRival, Icon::none);
    // The child's own pebble says whose the other row is.
    pebble_face(ui, own.place(-1) - Point{4, 0}, row * 0.5f, kTeal.towards(kFitting, 0.4f));
  }
  if (is_lost) return show_lost_race(ui, area);

  // Two circles along the diagonal are larger than two side by side.
  const float radius = std::min((area.w + area.h - std::sqrt(2 * area.w * area.h)) / 2, area.shorter() / 2);
  const Point corner = Point{area.w, area.h} / 2 - Point{radius, radius};
  const auto disc_of = [&](int dealt) {
    return Disc{area.centre() + corner * (dealt % 2 * 2.f - 1), std::max(radius * 0.95f, 1.f)};
  };
  int tapped = 0;
  for (const int side : {0, 1}) {
    const int dealt = pair + (pair + side) % 2;
    tapped = std::max(tapped, show_card(ui, dealt, disc_of(dealt), cards));
  }
  const int match = match_of(deck, pair);
  if (is_over || is_snatched || left == 1) {
    draw_link(ui, spot_of(cards, pair, match, disc_of(pair)),
              spot_of(cards, pair + 1, match, disc_of(pair + 1)), is_snatched ? kRival : kGold);
  }
  if (ui.on_paper) return {};
  if (!has_rival && pair == 0) draw_example(ui, area.at(1, 0), radius * 0.15f);
  if (!is_over && !is_snatched && mine + pebbles > 0) {
    const Tally& winner = was_pebbles ? rival : own;
    draw_won_card(ui, cards, disc_of(pair - 1), disc_of(pair),
                  {winner.place((was_pebbles ? pebbles : mine) - 1), winner.pitch() * 0.4f});
  }
  const bool is_late = has_rival && show_pebble(ui, track);
  if (is_snatched) return {};
  return tapped != 0 ? concat({tapped}) : std::string(is_late ? kPebbleMove : "");
}

// Returns the symbol that was tapped, or 0.
int MatchScene::show_card(Ui& ui, int dealt, Disc disc, Cards& cards) const {
  const Card& symbols = card_at(deck, dealt);
  Card faded = symbols;
  std::erase(faded, match_of(deck, pair));
  faded.resize(left > 0 ? count_of(symbols) - left : 0);
  const float grown =
      ease_back(ui.motion.appear(concat({"dealt/", dealt}), kGentle, dealt > 1 ? kGentle : 0));
  {
    const Painter::Turn pop(ui.paint, disc.centre, 0, {grown, grown});
    cards.draw(ui, dealt % count_of(deck), disc, ui.theme.mist, 0, faded);
  }
  if (const std::optional<Disc> spot = spot_of(cards, dealt, missed, disc)) {
    const float popped = ease_back(ui.motion.appear(concat({"missed/", missed}), kGentle));
    draw_cross(ui, {spot->centre, std::min(spot->radius * 0.55f, 30.f) * popped});
  }
  const Ui::Group board(
      ui, {concat({"card/", dealt % 2}), Role::board, spoken_card(ui, deck, dealt), disc.rect()});
  int tapped = 0;
  for (int place = 0; place < count_of(symbols); ++place) {
    const std::optional<Disc> spot = spot_of(cards, dealt, symbols[place], disc);
    if (!spot || is_over) continue;
    const float room = disc.radius - distance(spot->centre, disc.centre);
    if (ui.add(
            {.id = concat({"card/", dealt % 2, "/", place}),
             .label = picture_name(ui, symbols[place]),
             .rect = Rect::around(spot->centre, std::max(std::min(spot->radius, room + 8), kTouchSize / 2)),
             .move = concat({symbols[place]}),
             // One card stays for the next pair. This tells the second half of a double tap from an answer.
             .value = concat({pair}),
             .round = true})) {
      tapped = symbols[place];
    }
  }
  return tapped;
}

// It flies to whoever won it, and shows the match on its way.
void MatchScene::draw_won_card(Ui& ui, Cards& cards, Disc from, Disc beside, Disc slot) const {
  const float time = ui.motion.appear(concat({"flying/", pair}), kSlow, was_pebbles ? 0 : kQuick);
  if (time >= 1) return;
  const Disc disc = between(from, slot, ease_in_out(time));
  const Colour colour = was_pebbles ? kRival : kFitting;
  const int match = match_of(deck, pair - 1);
  cards.draw(ui, (pair - 1) % count_of(deck), disc, colour);
  draw_link(ui, spot_of(cards, pair - 1, match, disc), spot_of(cards, pair, match, beside),
            colour.faded(1 - time));
}

bool MatchScene::show_pebble(Ui& ui, Rect track) const {
  // It sets out only once a pair has been played on this screen, so a link that is opened changes nothing.
  // Under a menu the stage is only a picture, and Pebble waits.
  const bool is_awake = ui.motion.state("pebble/first", pair) != pair && hop > 0 &&
                        std::ranges::count(ui.nodes(), "stage", &Node::id) > 0;
  int hops = is_snatched ? kHops : 0;
  for (int next = 1; is_awake && next <= kHops; ++next) {
    if (ui.motion.waited(concat({"hop/", pair, "/", next}), next * hop)) hops = next;
  }
  const float radius = track.h * 0.45f;
  const Rect way = track.inset(radius, 0);
  for (int stone = 0; stone < kHops; ++stone)
    ui.paint.disc(way.at(static_cast<float>(stone) / kHops, 0.75f), radius * 0.2f, kRival.faded(0.5f));
  draw_back(ui, {way.at(1, 0.5f), radius * 0.7f}, {});
  const float at = ui.motion.ease("pebble/hop", static_cast<float>(hops));
  const float height = std::abs(std::sin(at * kPi)) * radius * 0.5f;
  pebble_face(ui, way.at(at / kHops, 0.5f) - Point{0, height}, radius, kPebbleColour,
              {{0.4f, 0.8f}, mine == wanted ? 1.f : 0.f});
  return is_awake && hops == kHops;
}

}  // namespace kavics::dobble
