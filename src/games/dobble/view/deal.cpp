#include "games/dobble/view/deal.h"

#include "ui/classroom.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::dobble {
namespace {

constexpr float kBeat = 600;

const char* prompt_key(const Gallery& gallery) {
  return gallery.has_pairs() ? "dobble.prompt.pairs" : "dobble.prompt";
}

// For those who did not see it in time: a pair in words where the font can, or else a picture and its name.
void show_last_match(Ui& ui, Rect rect, const Table& table, int player) {
  const Gallery& gallery = table.cards().gallery();
  const int symbol = table.last_match();
  const auto is_legible = [&](const std::string& text) {
    return ui.paint.has_glyphs(text) && ui.paint.width(text, kStrong) < rect.w - 2 * kButtonHeight;
  };
  std::string name = table.last_match_name();
  const bool has_picture = gallery.other_face(symbol) == symbol || !is_legible(name);
  if (has_picture) name = is_legible(gallery.name(symbol)) ? gallery.name(symbol) : "";
  const float name_width = name.empty() ? 0 : ui.paint.width(name, kStrong) + kSmallGap;
  Rect pill = Rect::around({rect.centre().x, rect.y + kTinyCell / 2},
                           (has_picture ? 2 : 1) * kTinyCell + 4 + name_width, kTinyCell);
  ui.paint.fill(pill, kWhite, pill.h / 2);
  // A player's colours are made for the night ground, so on white they bring it along.
  const Point badge = pill.cut_left(pill.h).centre();
  ui.paint.disc(badge, 15, kNight);
  player_mark(ui, player, badge, 8, kBrightPlayers[player]);
  if (has_picture) gallery.draw(ui, gallery.other_face(symbol), pill.cut_left(32, 4).centre(), 28);
  label(ui, pill, name, kStrong, kNavy, kLeft);
}

struct RaceScene {
  Action show(Ui& ui, Rect area) const {
    felt(ui, area, kNight);
    if (!is_on) return table.show(ui, area.inset(4), face_up);
    area.cut_top(kGap);
    const Rect foot = area.cut_bottom(area.h < kRoomy && people > 2 ? 0
                                      : area.w < kRoomy             ? 52
                                                                    : 40)
                          .inset(kGap, 0);
    Action action = table.show(ui, area, face_up);
    // Not at once, since opening a link waits for whatever is queued.
    if (table.is_dealt() && ui.motion.waited("look-ahead", kQuick)) table.look_ahead();
    face_up ? show_news(ui, foot) : show_countdown(ui);
    return action;
  }

  void show_countdown(Ui& ui) const {
    const Disc middle = table.middle();
    const float scale = ease_back(ui.motion.appear(concat({"count/", beat}), kGentle));
    const Painter::Turn pop(ui.paint, middle.centre, 0, {scale, scale});
    ui.paint.text(middle.centre, concat({beat}), {middle.radius * 0.85f, true}, kWhite);
    ui.describe("status", Role::status, concat({beat}), middle.rect());
  }

  void show_news(Ui& ui, Rect rect) const {
    const Gallery& gallery = table.cards().gallery();
    if (ui.motion.is_new("dobble/running")) ui.focus("hand/0");
    ui.describe("status", Role::status, table.news(ui), rect);
    if (gallery.problem()) ui.describe("pictures", Role::alert, ui.say(*gallery.problem()), rect);
    if (rect.empty()) return;
    if (race.ply() > 0 && !gallery.problem()) return show_last_match(ui, rect, table, race.last_mover());
    const std::string text = ui.say(gallery.problem() ? "dobble.as_numbers" : prompt_key(gallery));
    paragraph(ui, rect, text, rect.w < kRoomy ? kNote : kBody, kMist, kCentre);
  }

  Table& table;
  const Race& race;
  int people;
  bool is_on;
  bool face_up;
  int beat;
};

struct NewDeal final : NewGame {
  NewDeal(Setup last, uint32_t its_seed) : setup(std::move(last)), seed(its_seed) {}

  void show_settings(Ui& ui, Flow& flow) override { setup.edit(ui, flow); }
  std::unique_ptr<Round> start() override { return std::make_unique<Deal>(setup, seed); }

  Setup setup;
  uint32_t seed;
};

}  // namespace

Deal::Deal(Setup setup, uint32_t seed)
    : setup_(std::move(setup)),
      seed_(seed),
      race_(*full_deck(setup_.size), setup_.cards, setup_.players(), seed),
      table_(race_, setup_, seed) {}

Deal::Deal(const Opening& opening) : Deal(Setup::read(opening.fields), opening.seed) {
  Fields& fields = opening.fields;
  fields.replay([this](std::string_view move) { return race_.play(move, race_.players()); });
  // With no start in the link, or with `ready`, the race waits for the first answer.
  const bool has_start = kPlayers.is_in(fields) || kSize.is_in(fields) || kSpeed.is_in(fields);
  const bool waits = kReady.usually(has_start ? 0 : 1).read<bool>(fields) && race_.ply() == 0;
  phase_ = kPaused.read<bool>(fields) ? Phase::paused : waits ? Phase::ready : Phase::running;
}

void Deal::save(Link& link) const {
  setup_.write(link);
  kSeed.write(link, seed_);
  kReady.write(link, phase_ == Phase::ready);
  link.set_moves(moves());
  kPaused.write(link, phase_ == Phase::paused);
}

Outcome Deal::outcome() const {
  return {race_.winner().has_value(), race_.winner(), setup_.people == 1 ? std::optional(0) : std::nullopt,
          true, setup_.people};
}

void Deal::report(Json& state) const {
  Deck hands;
  std::vector<int> left;
  for (int player = 0; player < race_.players(); ++player) {
    hands.push_back(race_.left(player) > 0 ? race_.deck()[race_.hand(player)] : Card());
    left.push_back(race_.left(player));
  }
  state.raw("middle", Json::numbers(race_.deck()[race_.middle()])).raw("hands", Json::table(hands));
  state.raw("left", Json::numbers(left)).flag("paused", phase_ == Phase::paused);
  table_.cards().gallery().report(state);
}

void Deal::adapt_shared(Link& link) const {
  (race_.ply() == 0 ? kReady : kPaused).write(link, !race_.winner());
  Symbols on_cards = setup_.symbols;
  on_cards.keep_first(full_count(setup_.size));
  on_cards.rewrite(link);
}

std::unique_ptr<NewGame> Deal::new_game(uint32_t seed) const {
  return std::make_unique<NewDeal>(setup_, seed);
}

Problem Deal::play(std::string_view move) {
  if (Problem problem = race_.play(move, setup_.people)) return problem;
  phase_ = Phase::running;
  return std::nullopt;
}

// Even a wrong answer starts the race.
bool Deal::edit(std::string_view /*text*/) {
  phase_ = Phase::running;
  return true;
}

Upshot Deal::press(std::string_view id, uint32_t seed) {
  if (id == "again") return {.next = std::make_unique<Deal>(setup_, seed)};
  phase_ = id == "resume" ? Phase::counting : Phase::paused;
  beats_left_ = kBeats;
  return {};
}

float Deal::pause() const {
  if (!is_race()) return 0;
  if (phase_ == Phase::counting) return kBeat;
  return setup_.people == 1 && table_.is_dealt() ? search_time(setup_.speed, setup_.size, seed_, race_.ply())
                                                 : 0;
}

void Deal::go_on() {
  if (phase_ == Phase::running) return race_.advance(1);
  if (--beats_left_ == 0) phase_ = Phase::running;
}

Scene Deal::scene() const {
  const bool face_up = race_.winner() || phase_ == Phase::ready || phase_ == Phase::running;
  return RaceScene{table_, race_, setup_.people, is_race(), face_up, beats_left_};
}

Prompt Deal::describe(const Catalogue& strings) const {
  using Weight = Offer::Weight;
  if (is_race())
    return {.offers = {{.id = "pause", .label = strings.say("dobble.pause"), .icon = Icon::pause}}};
  const Gallery& gallery = table_.cards().gallery();
  Prompt prompt{.tone = Tone::first,
                .lead = strings.say("dobble.ready"),
                .text = strings.say(prompt_key(gallery)),
                .has_new_game = true};
  if (const auto winner = race_.winner()) {
    const bool is_person = *winner < setup_.people;
    prompt.tone = is_person ? Tone::win : Tone::calm;
    prompt.lead = setup_.people > 1 ? strings.say("dobble.winner", {{"number", *winner + 1}})
                                    : strings.say(is_person ? "winner.you" : "winner.computer");
    prompt.text = strings.say(is_person ? "dobble.won" : "dobble.lost", {{"count", race_.ply()}});
    prompt.offers.push_back({"again", strings.say("dobble.again"), Weight::next});
  } else if (phase_ == Phase::paused) {
    prompt = {.lead = strings.say("dobble.paused"),
              .text = strings.say("dobble.paused.text"),
              .offers = {{"resume", strings.say("dobble.resume"), Weight::next}},
              .has_new_game = true};
  }
  if (gallery.problem() && !race_.winner()) {
    prompt.tone = Tone::refusal;
    prompt.text = strings.say(*gallery.problem());
  }
  return prompt;
}

std::string Deal::key_rule(const Catalogue& strings) const {
  std::vector<std::string> keys;
  for (int player = 0; player < setup_.people; ++player) keys.push_back(key_names(player));
  return strings.say("dobble.race_keys", {{"keys", join(keys, " · ")}});
}

std::vector<std::string> Deal::rules(const Catalogue& strings) const {
  std::vector<std::string> all = numbered_rules(strings, "dobble");
  all.push_back(strings.say("dobble.credit"));
  return all;
}

void Deal::write_verdict(const Catalogue& strings, Verdict& verdict) {
  const int dealt = (setup_.cards - 1) / race_.players();
  for (int player = 0; player < race_.players(); ++player) {
    const std::string name = player < setup_.people ? strings.say("dobble.player", {{"number", player + 1}})
                                                    : strings.say("player.computer");
    verdict.note("dobble.found", {{"player", name}, {"count", dealt - race_.left(player)}});
  }
}

}  // namespace kavics::dobble
