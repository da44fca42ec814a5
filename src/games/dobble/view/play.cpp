#include "games/dobble/view/play.h"

#include "ui/widgets/confetti.h"
#include "ui/widgets/label.h"
#include "ui/widgets/sheet.h"

namespace kavics::dobble {
namespace {

constexpr float kBeat = 600;

// A player's colours are made for the night ground, so on white they bring it along.
void draw_badge(Ui& ui, int player, Point centre, float radius) {
  ui.paint.disc(centre, radius, kNight);
  player_mark(ui, player, centre, radius * 0.54f, kBrightPlayers[player]);
}
}  // namespace

Play::Play(const Start& start)
    : setup_(Setup::read(start.fields)), seed_(start.seed), table_(std::make_unique<Table>(setup_, seed_)) {
  Fields& fields = start.fields;
  fields.replay([this](std::string_view move) { return table_->race().play(move, race().players()); });

  // With no start in the link, or with `ready`, the panel stays until the first answer.
  const bool has_start = fields.has("players") || fields.has("symbols") || fields.has("opponent");
  const bool waits = fields.number("ready", 0, 1, has_start ? 0 : 1) == 1;
  if (waits && race().ply() == 0) phase_ = Phase::ready;
}

void Play::deal_again(Ui& ui) {
  seed_ = ui.host.fresh_seed();
  table_ = std::make_unique<Table>(setup_, seed_);
  count_down(ui);
}

void Play::save(Link& link) const {
  setup_.write(link);
  link.set("seed", seed_);
  if (phase_ == Phase::ready) link.set("ready", 1);
  link.set_moves(race().moves());
}

void Play::report(Report& report) const {
  report.moves = race().moves();
  if (const auto winner = race().winner()) {
    report.over = true;
    report.winner = concat({*winner});
  }
  Deck hands;
  std::vector<int> left;
  for (int player = 0; player < race().players(); ++player) {
    hands.push_back(race().left(player) > 0 ? race().deck()[race().hand(player)] : Card());
    left.push_back(race().left(player));
  }
  report.extras.raw("middle", Json::numbers(race().deck()[race().middle()])).raw("hands", Json::table(hands));
  report.extras.raw("left", Json::numbers(left)).flag("paused", phase_ == Phase::paused);
}

Problem Play::play(std::string_view move) {
  Problem problem = table_->race().play(move, setup_.people);
  if (problem) return problem;
  phase_ = Phase::running;
  draft_.reset();
  rules_open_ = false;
  return std::nullopt;
}

void Play::page_hidden() {
  if (is_immersive()) phase_ = Phase::paused;
}

bool Play::is_immersive() const {
  return (phase_ == Phase::running || phase_ == Phase::counting) && !race().winner();
}

void Play::count_down(Ui& ui) {
  phase_ = Phase::counting;
  ui.focus("pause");
}

void Play::show(Ui& ui, Rect area) {
  if (is_immersive()) {
    show_race(ui, area);
    return;
  }
  Panel panel(ui, area, draft_ || rules_open_);
  card(ui, panel.stage(), kNight);
  const std::optional<int> winner = race().winner();
  const bool face_up = winner || (phase_ == Phase::ready && !draft_);
  if (table_->show(ui, panel.stage().inset(4), face_up)) phase_ = Phase::running;
  if (winner && *winner < setup_.people) confetti(ui, panel.stage(), table_->middle().centre);

  if (draft_) {
    show_setup(ui, panel.whole(), *draft_);
  } else if (rules_open_) {
    rules_open_ = !rules_sheet(ui, panel.whole(), "dobble");
  } else {
    show_panel(ui, panel);
  }
}

void Play::show_race(Ui& ui, Rect area) {
  const Rect corner{area.right() - kGap - kButtonHeight, kGap, kButtonHeight, kButtonHeight};
  Rect room = area;
  room.cut_top(kGap);
  const Rect hint = room.cut_bottom(area.h < 560 && setup_.people > 2 ? 0 : area.w < 500 ? 52 : 40);
  table_->show(ui, room, phase_ == Phase::running);
  // Not at once, since opening a link waits for whatever is queued.
  if (table_->is_dealt() && ui.motion.waited("look-ahead", kQuick)) table_->look_ahead();
  if (phase_ == Phase::counting) {
    show_countdown(ui);
  } else {
    show_hint(ui, hint.inset(kGap, 0));
    const float search = search_time(setup_.speed, setup_.size, seed_, race().ply());
    const bool is_racing = setup_.people == 1 && table_->is_dealt() && !race().winner();
    if (is_racing && ui.motion.waited(concat({"search/", race().ply()}), search)) {
      table_->race().advance(1);
      ui.again();
    }
  }
  if (race().winner()) ui.focus("again");
  if (button(ui, corner, {"pause", ui.say("dobble.pause"), Look::glass, Icon::pause}) ||
      ui.input.take_key("Escape")) {
    phase_ = Phase::paused;
    ui.focus("resume");
  }
}

void Play::show_countdown(Ui& ui) {
  int number = 3;
  for (int beat = 1; beat <= 3; ++beat)
    number -= ui.motion.waited(concat({"beat/", beat}), beat * kBeat) ? 1 : 0;
  if (number == 0) {
    phase_ = Phase::running;
    ui.focus("hand/0");
    ui.again();
    return;
  }
  const Disc middle = table_->middle();
  const float scale = ease_back(ui.motion.appear(concat({"count/", number}), kGentle));
  const Painter::Turn pop(ui.paint, middle.centre, 0, {scale, scale});
  ui.paint.text(middle.centre, concat({number}), {middle.radius * 0.85f, true}, kWhite);
  ui.describe("status", Role::status, concat({number}), middle.rect());
}

void Play::show_hint(Ui& ui, Rect rect) {
  const Gallery& gallery = table_->cards().gallery();
  ui.describe("status", Role::status, table_->news(ui), rect);
  if (gallery.problem()) ui.describe("pictures", Role::alert, ui.say(*gallery.problem()), rect);
  if (rect.empty()) return;
  if (race().ply() == 0 || gallery.problem()) {
    const std::string text = ui.say(gallery.problem() ? "dobble.as_numbers" : "dobble.prompt");
    paragraph(ui, rect, text, rect.w < 700 ? kNote : kBody, kMist, kCentre);
    return;
  }
  // The last match, for those who did not see it in time.
  const int symbol = shared(race().deck()[race().middle()], race().deck()[race().middle(1)])[0];
  const std::string& name = gallery.name(symbol);
  const bool is_legible = ui.paint.has_glyphs(name) && ui.paint.width(name, kStrong) < rect.w / 2;
  const float name_width = is_legible ? ui.paint.width(name, kStrong) + kSmallGap : 0;
  Rect pill = Rect::around({rect.centre().x, rect.y + 18}, 76 + name_width, 36);
  ui.paint.fill(pill, kWhite, pill.h / 2);
  draw_badge(ui, race().last_mover(), pill.cut_left(pill.h).centre(), 15);

  gallery.draw(ui, symbol, pill.cut_left(32, 4).centre(), 28);
  if (is_legible) label(ui, pill, name, kStrong, kNavy, kLeft);
}

Status Play::status(const Ui& ui) const {
  if (const auto winner = race().winner()) {
    const std::string title = setup_.people > 1 ? ui.say("dobble.winner", {{"number", *winner + 1}})
                                                : ui.say(*winner == 0 ? "winner.you" : "winner.computer");
    const bool is_person = *winner < setup_.people;
    return {is_person ? Tone::win : Tone::calm, title,
            ui.say(is_person ? "dobble.won" : "dobble.lost", {{"count", race().ply()}})};
  }
  if (phase_ == Phase::paused) return {Tone::calm, ui.say("dobble.paused"), ui.say("dobble.paused.text")};
  return {Tone::first, ui.say("dobble.ready"), ui.say("dobble.prompt")};
}

void Play::show_panel(Ui& ui, Panel& panel) {
  panel.status(status(ui));
  std::vector<Button> buttons{rules_button(ui), new_game_button(ui)};
  if (phase_ == Phase::paused || race().winner()) {
    buttons[1].look = Look::plain;
    const char* id = race().winner() ? "again" : "resume";
    buttons.push_back({id, ui.say(concat({"dobble.", id})), Look::primary});
  }
  const std::string pressed = panel.buttons(buttons);
  if (const auto body = panel.body()) show_standings(ui, *body);
  if (pressed == "rules") rules_open_ = true;
  if (pressed == "new-game") draft_ = setup_;
  if (pressed == "again") deal_again(ui);
  if (pressed == "resume") count_down(ui);
}

void Play::show_standings(Ui& ui, Rect rect) const {
  Flow flow(ui, "standings", ui.say("dobble.standings"), rect);
  if (const Problem& problem = table_->cards().gallery().problem()) flow.alert(ui.say(*problem));
  for (int left = 0; left < setup_.cards; ++left) {
    for (int player = 0; player < race().players(); ++player) {
      if (race().left(player) != left) continue;
      const std::string name = table_->player_name(ui, player);
      const std::string score = ui.say("dobble.left", {{"count", left}});
      Rect row = flow.item(concat({name, ": ", score}), 34);
      draw_badge(ui, player, row.cut_left(24, kSmallGap).centre(), 13);
      label(ui, row.cut_right(ui.paint.width(score, kNote), 4), score, kNote, ui.theme.muted);
      label(ui, row, name, kStrong, ui.theme.ink, kLeft);
    }
  }
  flow.row(0, kSmallGap);
  if (race().winner()) return;
  if (phase_ == Phase::ready && setup_.people == 1) flow.note(ui.say("dobble.ready.note"));
  std::vector<std::string> keys;
  for (int player = 0; player < setup_.people; ++player) keys.push_back(key_names(player));
  flow.note(ui.say("dobble.keys", {{"keys", join(keys, " · ")}}));
}

void Play::show_setup(Ui& ui, Rect rect, Setup& draft) {
  const SheetAnswer answer = new_game_sheet(ui, rect, [&](Flow& flow) { draft.edit(ui, flow); });
  if (answer == SheetAnswer::open) return;
  if (answer == SheetAnswer::confirmed) {
    setup_ = draft;
    deal_again(ui);
  }
  draft_.reset();
}

}  // namespace kavics::dobble
