#include "games/dobble/view/play.h"

#include "ui/widgets/confetti.h"
#include "ui/widgets/label.h"

namespace kavics::dobble {
namespace {

constexpr float kBeat = 600;

const char* prompt_key(const Gallery& gallery) {
  return gallery.has_pairs() ? "dobble.prompt.pairs" : "dobble.prompt";
}

// A player's colours are made for the night ground, so on white they bring it along.
void draw_badge(Ui& ui, int player, Point centre, float radius) {
  ui.paint.disc(centre, radius, kNight);
  player_mark(ui, player, centre, radius * 0.54f, kBrightPlayers[player]);
}
}  // namespace

void Play::replaced(Ui& ui, bool is_new) {
  ui.motion.forget_all();
  // A race that is brought back must not run on before its players are ready.
  if (!is_new) page_hidden();
  ui.focus(is_new ? "pause" : "resume");
}

void Play::show_table(Ui& ui, Rect area, bool face_up) {
  if (!table().show(ui, area, face_up)) return;
  deal().phase = Phase::running;
  record_.adopt();
}

void Play::page_hidden() {
  if (is_immersive()) deal().phase = Phase::paused;
}

bool Play::is_immersive() const {
  return (deal().phase == Phase::running || deal().phase == Phase::counting) && !race().winner();
}

void Play::show(Ui& ui, Rect area) {
  if (is_immersive()) {
    show_race(ui, area);
    return;
  }
  Panel panel(ui, area, has_sheet());
  card(ui, panel.stage(), kNight);
  const std::optional<int> winner = race().winner();
  const bool face_up = winner || (deal().phase == Phase::ready && !draft());
  show_table(ui, panel.stage().inset(4), face_up);
  if (deal().outcome().is_won_by_person()) confetti(ui, panel.stage(), table().middle().centre);

  if (has_sheet()) {
    show_sheet(ui, panel.whole());
  } else {
    show_panel(ui, panel);
  }
}

void Play::show_race(Ui& ui, Rect area) {
  const Rect corner{area.right() - kGap - kButtonHeight, area.y + kGap, kButtonHeight, kButtonHeight};
  Rect room = area;
  room.cut_top(kGap);
  const Rect hint = room.cut_bottom(area.h < kRoomy && setup().people > 2 ? 0 : area.w < kRoomy ? 52 : 40);
  show_table(ui, room, deal().phase == Phase::running);
  // Not at once, since opening a link waits for whatever is queued.
  if (table().is_dealt() && ui.motion.waited("look-ahead", kQuick)) table().look_ahead();
  if (deal().phase == Phase::counting) {
    show_countdown(ui);
  } else {
    show_hint(ui, hint.inset(kGap, 0));
    const float search = search_time(setup().speed, setup().size, deal().seed(), race().ply());
    const bool is_racing = setup().people == 1 && table().is_dealt() && !race().winner();
    if (is_racing && ui.motion.waited(concat({"search/", race().ply()}), search)) {
      table().race().advance(1);
      ui.again();
    }
  }
  if (race().winner()) ui.focus("again");
  if (button(ui, corner, {"pause", ui.say("dobble.pause"), Look::glass, Icon::pause}) ||
      ui.input.take_key("Escape")) {
    deal().phase = Phase::paused;
    ui.focus("resume");
  }
}

void Play::show_countdown(Ui& ui) {
  int number = 3;
  for (int beat = 1; beat <= 3; ++beat)
    number -= ui.motion.waited(concat({"beat/", beat}), beat * kBeat) ? 1 : 0;
  if (number == 0) {
    deal().phase = Phase::running;
    ui.focus("hand/0");
    ui.again();
    return;
  }
  const Disc middle = table().middle();
  const float scale = ease_back(ui.motion.appear(concat({"count/", number}), kGentle));
  const Painter::Turn pop(ui.paint, middle.centre, 0, {scale, scale});
  ui.paint.text(middle.centre, concat({number}), {middle.radius * 0.85f, true}, kWhite);
  ui.describe("status", Role::status, concat({number}), middle.rect());
}

void Play::show_hint(Ui& ui, Rect rect) {
  const Gallery& gallery = table().cards().gallery();
  ui.describe("status", Role::status, table().news(ui), rect);
  if (gallery.problem()) ui.describe("pictures", Role::alert, ui.say(*gallery.problem()), rect);
  if (rect.empty()) return;
  if (race().ply() == 0 || gallery.problem()) {
    const std::string text = ui.say(gallery.problem() ? "dobble.as_numbers" : prompt_key(gallery));
    paragraph(ui, rect, text, rect.w < kRoomy ? kNote : kBody, kMist, kCentre);
    return;
  }
  show_last_match(ui, rect);
}

// For those who did not see it in time: a pair in words where the font can, or else a picture and its name.
void Play::show_last_match(Ui& ui, Rect rect) const {
  const Gallery& gallery = table().cards().gallery();
  const int symbol = table().last_match();
  const auto is_legible = [&](const std::string& text) {
    return ui.paint.has_glyphs(text) && ui.paint.width(text, kStrong) < rect.w - 2 * kButtonHeight;
  };
  std::string name = table().last_match_name();
  const bool has_picture = gallery.other_face(symbol) == symbol || !is_legible(name);
  if (has_picture) name = is_legible(gallery.name(symbol)) ? gallery.name(symbol) : "";
  const float name_width = name.empty() ? 0 : ui.paint.width(name, kStrong) + kSmallGap;
  Rect pill = Rect::around({rect.centre().x, rect.y + kTinyCell / 2},
                           (has_picture ? 2 : 1) * kTinyCell + 4 + name_width, kTinyCell);
  ui.paint.fill(pill, kWhite, pill.h / 2);
  draw_badge(ui, race().last_mover(), pill.cut_left(pill.h).centre(), 15);
  if (has_picture) gallery.draw(ui, gallery.other_face(symbol), pill.cut_left(32, 4).centre(), 28);
  label(ui, pill, name, kStrong, kNavy, kLeft);
}

Status Play::status(const Ui& ui) const {
  if (const auto winner = race().winner()) {
    const std::string title = setup().people > 1 ? ui.say("dobble.winner", {{"number", *winner + 1}})
                                                 : ui.say(*winner == 0 ? "winner.you" : "winner.computer");
    const bool is_person = *winner < setup().people;
    return {is_person ? Tone::win : Tone::calm, title,
            ui.say(is_person ? "dobble.won" : "dobble.lost", {{"count", race().ply()}})};
  }
  if (deal().phase == Phase::paused)
    return {Tone::calm, ui.say("dobble.paused"), ui.say("dobble.paused.text")};
  return {Tone::first, ui.say("dobble.ready"), ui.say(prompt_key(table().cards().gallery()))};
}

void Play::show_panel(Ui& ui, Panel& panel) {
  show_path(ui, panel);
  panel.status(status(ui));
  std::vector<Button> buttons{rules_button(ui), new_game_button(ui)};
  if (deal().phase == Phase::paused || race().winner()) {
    const char* id = race().winner() ? "again" : "resume";
    buttons.push_back({id, ui.say(concat({"dobble.", id})), Look::primary});
  }
  const std::string pressed = show_buttons(ui, panel, buttons);
  if (const auto body = panel.body()) show_standings(ui, *body);
  if (pressed == "again") {
    record_.begin(deal().another(ui.host.fresh_seed()));
    replaced(ui, true);
  } else if (pressed == "resume") {
    deal().phase = Phase::counting;
    ui.focus("pause");
  }
}

void Play::show_standings(Ui& ui, Rect rect) const {
  Flow flow(ui, "standings", ui.say("dobble.standings"), rect);
  if (const Problem& problem = table().cards().gallery().problem()) flow.alert(ui.say(*problem));
  for (int left = 0; left < setup().cards; ++left) {
    for (int player = 0; player < race().players(); ++player) {
      if (race().left(player) != left) continue;
      const std::string name = table().player_name(ui, player);
      const std::string score = ui.say("dobble.left", {{"count", left}});
      Rect row = flow.item(concat({name, ": ", score}), 34);
      draw_badge(ui, player, row.cut_left(24, kSmallGap).centre(), 13);
      label(ui, row.cut_right(ui.paint.width(score, kNote), 4), score, kNote, ui.theme.muted);
      label(ui, row, name, kStrong, ui.theme.ink, kLeft);
    }
  }
  flow.row(0, kSmallGap);
  if (race().winner()) return;
  if (deal().phase == Phase::ready && setup().people == 1) flow.note(ui.say("dobble.ready.note"));
  std::vector<std::string> keys;
  for (int player = 0; player < setup().people; ++player) keys.push_back(key_names(player));
  flow.note(ui.say("dobble.keys", {{"keys", join(keys, " · ")}}));
}

}  // namespace kavics::dobble
