#include "games/dobble/view/table.h"

#include "ui/widgets/icon.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pebble.h"

namespace kavics::dobble {
namespace {

constexpr float kFlight = 280;

}  // namespace

Table::Table(const Race& race, const Setup& setup, uint32_t seed)
    : race_(race),
      cards_(race_.deck(), setup.symbols, seed, Cut::round, Faces::two_sided),
      people_(setup.people),
      seed_(seed) {}

std::string Table::player_name(const Catalogue& strings, int player) const {
  if (people_ > 1) return strings.say("dobble.player", {{"number", player + 1}});
  return strings.say(player == 0 ? "player.you" : "player.computer");
}

std::string Table::news(const Ui& ui) const {
  const Gallery& gallery = cards_.gallery();
  for (int player = 0; player < people_; ++player) {
    if (referee_.locked_until(player) <= ui.motion.now()) continue;
    return ui.say("dobble.news.wrong",
                  {{"player", player_name(ui, player)}, {"name", gallery.name(referee_.missed(player))}});
  }
  std::string text = ui.say("dobble.middle", {{"symbols", gallery.list(cards_.shown(middle_side()))}});
  if (race_.ply() == 0) return text;
  return concat({player_name(ui, race_.last_mover()), ": ", last_match_name(), "! ", text});
}

int Table::last_match() const {
  return shared(race_.deck()[race_.middle()], race_.deck()[race_.middle(1)])[0];
}

std::string Table::last_match_name() const {
  const Gallery& gallery = cards_.gallery();
  const std::string& name = gallery.name(last_match());
  const std::string& face = gallery.name(gallery.other_face(last_match()));
  return name == face ? name : concat({name, " = ", face});
}

// With 6 × 4 and 3 × 8 in one deck, either is the right answer to 24.
int Table::meant_by(int player, int symbol) const {
  for (const int in_middle : race_.deck()[race_.middle()]) {
    if (cards_.gallery().share_a_face(symbol, in_middle)) return race_.match(player);
  }
  return symbol;
}

bool Table::deal(Ui& ui) {
  std::vector<int> on_top{middle_side()};
  for (int player = 0; player < race_.players(); ++player) {
    if (race_.left(player) > 0) on_top.push_back(race_.hand(player));
  }
  bool can_show = true;
  for (const int card : on_top) {
    cards_.gallery().fetch(ui, cards_.shown(card));
    // Later cards are laid out at once if their turn in the queue has not come.
    const bool is_ready = is_dealt_ ? cards_.gallery().has(cards_.shown(card)) : cards_.want(card);
    can_show = can_show && is_ready;
  }
  is_dealt_ = is_dealt_ || can_show;
  if (!is_dealt_) return false;
  cards_.gallery().fetch(ui);
  for (const int depth : {0, 1}) want_hands(depth);
  return can_show;
}

void Table::want_hands(int depth) {
  for (int player = 0; player < race_.players(); ++player) {
    if (race_.left(player) <= depth) continue;
    const int card = race_.hand(player, depth);
    for (const int side : {card, cards_.reverse(card)}) cards_.want(side);
  }
}

void Table::look_ahead() {
  if (std::exchange(has_looked_ahead_, true)) return;
  for (int depth = 0; depth < count_of(race_.deck()); ++depth) want_hands(depth);
}

Action Table::show(Ui& ui, Rect area, bool face_up) {
  face_up = deal(ui) && face_up;
  if (seats_.area != area || seats_.players.empty()) seats_ = seats_in(area, people_);
  referee_.watch(race_, ui.motion.now());

  const Ui::Group group(ui, {"stage", Role::group, ui.say("dobble.table"), area});
  bool answered = false;
  for (int player = 0; player < race_.players(); ++player) {
    if (show_hand(ui, player, face_up)) answered = true;
    show_score(ui, player);
  }
  if (face_up) {
    ui.animate([this, &ui] { show_middle(ui); });
    if (std::string move = judge(ui); !move.empty()) return move;
  } else {
    draw_back(ui, seats_.middle, {});
    referee_.drop_claims();
  }
  return answered ? Action::edit("answered") : Action();
}

void Table::show_middle(Ui& ui) {
  if (const std::string name = ui.say("dobble.middle.name");
      ui.paint.width(name, kCaption) <= seats_.caption.w)
    label(ui, seats_.caption, name, kStrong, ui.theme.mist);
  const Disc home = seats_.middle;
  const float flown =
      referee_.has_seen_move() ? ease_out(ui.motion.appear(concat({"flight/", race_.ply()}), kFlight)) : 1;
  if (flown < 1) {
    const Disc from = seats_.players[race_.last_mover()].card;
    cards_.draw(ui, middle_side(1), home);
    cards_.draw(ui, middle_side(),
                {mix(from.centre, home.centre, flown), mix(from.radius, home.radius, flown)},
                kBrightPlayers[race_.last_mover()].faded(1 - flown), std::sin(flown * kPi) * 0.25f);
  } else {
    cards_.draw(ui, middle_side(), home);
  }
  if (ui.only_animates()) return;
  const std::string symbols = cards_.gallery().list(cards_.shown(middle_side()));
  ui.describe("middle", Role::image, ui.say("dobble.middle", {{"symbols", symbols}}), home.rect());
}

bool Table::show_hand(Ui& ui, int player, bool face_up) {
  const Disc home = seats_.players[player].card;
  const Colour colour = kBrightPlayers[player];
  const int card = race_.hand(player);
  if (card < 0) {
    ui.paint.ring(home.centre, home.radius, colour, 3);
    star(ui, home.centre, home.radius * 0.6f * ease_back(ui.motion.appear("winner", kSlow)), kGold);
    return false;
  }
  if (!face_up) {
    draw_back(ui, home, colour);
    player_mark(ui, player, home.centre, home.radius * 0.24f, colour);
    return false;
  }

  const bool is_locked = referee_.locked_until(player) > ui.motion.now();
  Disc disc = home;
  if (is_locked) {
    ui.motion.wake_at(referee_.locked_until(player));
    const float shaken = ui.motion.appear(concat({"shake/", player}), kSlow);
    disc.centre.x += std::sin(shaken * 3 * kFullTurn) * (1 - shaken) * 12;
  }
  cards_.draw(ui, card, disc, colour);
  if (player >= people_ || race_.winner()) return false;
  if (is_locked) {
    ui.paint.disc(disc.centre, disc.radius, kNight.faded(0.72f));
    ui.paint.disc(disc.centre, disc.radius * 0.3f, kRust);
    icon(ui, Icon::close, disc.centre, disc.radius * 0.36f, kWhite);
  }
  auto answer = hands_[player].listen(ui, cards_, {player, player_name(ui, player), card, home, is_locked});
  if (answer) answer->symbol = meant_by(player, answer->symbol);
  return answer && referee_.hear(race_, player, *answer, ui.motion.now());
}

void Table::show_score(Ui& ui, int player) const {
  const bool is_pebble = player >= people_;
  const float mark_room = is_pebble ? 42 : 28;
  const Seat& seat = seats_.players[player];
  const Font font = 2 * seats_.middle.radius > kCramped ? kHeading : kStrong;
  const std::string left = ui.say("dobble.left", {{"count", race_.left(player)}});
  const std::string spoken = concat({player_name(ui, player), ": ", left});
  // As much as fits. Against the computer the name tells a newcomer which card is theirs.
  std::string text = concat({race_.left(player)});
  const auto prefer = [&](const std::string& longer) {
    if (ui.paint.width(longer, font) + mark_room <= seat.score.w) text = longer;
  };
  prefer(left);
  if (people_ == 1) prefer(spoken);
  if (hands_[player].uses_keys()) prefer(concat({text, " · ", key_names(player)}));

  Rect rect = Rect::around({seat.card.centre.x, seat.score.centre().y},
                           ui.paint.width(text, font) + mark_room, seat.score.h);
  rect.x = std::max(std::min(rect.x, seat.score.right() - rect.w), seat.score.x);
  ui.describe(concat({"score/", player}), Role::text, spoken, rect);
  const Painter::Turn turn(ui.paint, rect.centre(), seat.faces_down ? kPi : 0);
  const Point mark = rect.cut_left(mark_room - kSmallGap, kSmallGap).centre();
  if (is_pebble) {
    pebble_face(ui, mark, std::min(rect.h * 0.6f, 17.f), kPebbleColour, {.gaze = {-0.7f, -0.4f}});
  } else {
    player_mark(ui, player, mark, 10, kBrightPlayers[player]);
  }
  label(ui, rect, text, font, ui.theme.chalk, kLeft);
}

std::string Table::judge(Ui& ui) {
  if (referee_.claims().empty()) return {};
  const bool is_touched =
      std::any_of(hands_, hands_ + people_, [](const Hand& hand) { return hand.is_touched(); });
  if (people_ > 1 && is_touched && ui.motion.now() < referee_.photo_finish()) {
    ui.motion.wake_at(referee_.photo_finish());
    return {};
  }
  const int first = first_claimant(referee_.claims(), seed_, race_.ply());
  referee_.drop_claims();
  return concat({first, "-", race_.match(first)});
}

}  // namespace kavics::dobble
