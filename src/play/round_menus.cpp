// The bar over a round, and the sheets that lie behind it.
#include "play/round_layout.h"
#include "play/round_screen.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sheet.h"

namespace kavics {
namespace {

constexpr float kMenuWidth = 300;
constexpr float kLeastDots = 74;
constexpr float kMapWidth = 520;
constexpr float kMapHeight = 560;
// A longer list would make every frame slow.
constexpr int kMostLogged = 200;

void show_log(Ui& ui, Flow& flow, const Log& log) {
  flow.follow_end();
  for (const Log::Line& line : std::span(log.lines).last(std::min(count_of(log.lines), kMostLogged))) {
    Rect row = flow.item(concat({line.name, line.text.empty() ? "" : ": ", line.text,
                                 line.remark.empty() ? "" : ". ", line.remark}),
                         34);
    if (!line.remark.empty()) {
      ui.paint.fill(row.inset(-6, 2), kGold.faded(0.24f), kSmallGap);
      label(ui, row.cut_right(kGap), "!", kStrong, ui.theme.ink, kRight);
    }
    player_mark(ui, line.side, row.cut_left(16, kSmallGap).centre(), 7, ui.theme.of(line.side));
    label(ui, row.cut_right(std::min(ui.paint.width(line.text, kNote), row.w), kSmallGap), line.text, kNote,
          ui.theme.muted);
    // A name may hold what a pupil has typed, which can be longer than any row.
    const Painter::Clip clip(ui.paint, row);
    ui.paint.text(row.at(0, 0.5f), line.name, kStrong, ui.theme.ink, kLeft);
  }
}

}  // namespace

void RoundScreen::show_bar(Ui& ui, Rect bar, const Prompt& prompt) {
  if (!is_embedded_) show_way_home(ui, bar.cut_left(bar.h, kSmallGap));
  const Rect menu = bar.cut_right(bar.h, kSmallGap);
  const std::string hand_in = ui.say("app.hand_in");
  const Rect hand_in_place = has_hand_in() ? bar.cut_right(button_width(ui, hand_in), kSmallGap) : Rect();

  const std::string name = title(ui, prompt);
  const std::string game_name = ui.say(concat({game_.id, ".title"}));
  ui.describe("title", Role::heading, name == game_name ? name : concat({game_name, ". ", name}), bar);
  const bool has_map = offers_path_ || !view_tabs(ui, game_, view_, has_hints_).options.empty();
  Rect room = bar;
  const float sign = has_map ? 2 * kPadding : 0;
  // The title gives way to a chapter's dots for as long as it can be read.
  const float spare = room.w - kGap - sign - 1;
  const float beside_dots = spare - (view_.sort == View::Sort::level ? kLeastDots : 0);
  const float width =
      std::min(ui.paint.width(name, kHeading), std::max(beside_dots, ui.paint.width(name, kCaption)));
  Rect place = room.cut_left(std::min(width, spare) + kGap + sign + 1, kSmallGap);
  if (has_map) {
    const Button map{
        .id = "map", .look = Look::glass, .spoken = ui.say("play.map", {{"title", name}}), .is_round = true};
    if (button(ui, place, map)) dialog_ = Opened::map;
    icon(ui, Icon::down, place.cut_right(sign).at(0.45f, 0.5f), kPadding, kWhite);
  }
  place.cut_left(kGap);
  if (ui.paint.width(name, kCaption) <= place.w) {
    label(ui, place, name, kHeading, kWhite, kLeft);
  } else if (paragraph_height(ui, name, kCaption, place.w) <= place.h) {
    paragraph(ui, place.inset(0, 3), name, kCaption, kWhite);
  }
  if (view_.sort == View::Sort::level) draw_chapter(ui, room, game_, path(), *level_);

  if (has_hand_in() &&
      button(
          ui, hand_in_place,
          {.id = is_embedded_ ? "hand-in" : "share", .label = hand_in, .look = Look::gold, .is_round = true}))
    share(ui, "hand_in");
  if (button(ui, menu,
             {.id = "menu",
              .look = Look::glass,
              .icon = Icon::menu,
              .spoken = ui.say("play.menu"),
              .is_round = true}))
    dialog_ = Opened::menu;
}

// Share gives what is on the screen, so a game that is being set up is begun.
void RoundScreen::share(Ui& ui, std::string_view page) {
  if (new_game_) {
    begin(ui, new_game_->start());
    page_hidden();
  }
  ui.host.request("teacher", Json().text("page", page));
}

void RoundScreen::show_dialog(Ui& ui, Rect area, const Prompt& prompt) {
  const Opened shown = dialog_;
  const Log log = shown == Opened::log ? round().log(ui) : Log();
  const Dialog specs[] = {{"menu-sheet", ui.say("play.menu"), kMenuWidth, true},
                          {"map-sheet", ui.say(concat({game_.id, ".title"})), kMapWidth},
                          {"rules-sheet", ui.say("play.rules")},
                          {"log-sheet", log.title, kMapWidth}};
  std::vector<std::string> rules = shown == Opened::rules ? round().rules(ui) : std::vector<std::string>();
  const std::string keys = concat({game_.id, ".keys"});
  const std::string key_rule = ui.catalogue.has(keys) ? ui.say(keys) : round().key_rule(ui);
  if (!rules.empty() && !ui.input.is_touch() && !key_rule.empty()) rules.push_back(key_rule);
  // The status outlasts the round's own nodes, so what is put there is read out.
  ui.describe("status", Role::status, join(rules, " "), {});
  std::string pressed;
  const bool is_open = dialog(ui, area, specs[static_cast<int>(shown) - 1], [&](Flow& flow) {
    if (shown == Opened::menu) pressed = show_menu(ui, flow, prompt);
    if (shown == Opened::map)
      show_map(ui, flow, std::min(area.h - 2 * (kGap + kSmallGap) - kTouchSize, kMapHeight));
    if (shown == Opened::log) show_log(ui, flow, log);
    for (const std::string& rule : rules) flow.text(rule);
  });
  if (pressed == "sound") {
    (is_at_home() ? ui.host.device() : ui.host.scratch()).write("sound", has_sound(ui) ? "off" : "on");
    return;
  }
  if (is_open && (pressed.empty() || pressed == "language")) return;
  dialog_ = pressed == "rules" ? Opened::rules : pressed == "log" ? Opened::log : Opened::none;
  ui.focus(shown == Opened::map ? "map" : "menu");
  if (pressed == "share") share(ui, pressed);
  act(ui, action_of(prompt.offers, pressed));
}

std::string RoundScreen::show_menu(Ui& ui, Flow& flow, const Prompt& prompt) const {
  std::vector<Button> all{{"rules", ui.say("play.rules")}};
  if (const Log log = round().log(ui); !log.lines.empty()) all.push_back({"log", log.title});
  for (const Offer& offer : prompt.offers) {
    if (offer.weight == Offer::Weight::menu) all.push_back(offer.button(Look::plain));
  }
  if (is_at_home() && !has_hand_in()) all.push_back({"share", ui.say("app.share")});
  all.push_back({"sound", ui.say(has_sound(ui) ? "play.sound.on" : "play.sound.off")});
  // The app hears this one itself.
  const std::string language = ui.say("app.language.name");
  if (frame_ == Frame::whole)
    all.push_back(
        {.id = "language", .label = language, .spoken = ui.say("app.language", {{"code", language}})});

  std::string pressed;
  for (const Button& spec : all) {
    if (flow.button(spec)) pressed = spec.id;
  }
  return pressed;
}

void RoundScreen::show_map(Ui& ui, Flow& flow, float room) const {
  const Choice tabs = view_tabs(ui, game_, view_, has_hints_);
  if (!tabs.options.empty()) show_view_tabs(ui, flow.row(choice_height(ui, tabs, flow.width())), game_, tabs);
  if (offers_path_ && !is_embedded_ && path().has_badge() &&
      flow.button({"questions", ui.say("questions.title")}))
    ui.navigate({"questions", "play"});
  if (offers_path_) show_chapters(ui, flow, game_, path(), level_, room);
}

void RoundScreen::show_new_game(Ui& ui, Rect area) {
  const Panel panel(ui, area);
  if (!new_game_->show_stage(ui, panel.stage)) {
    const Ui::Inert inert(ui);
    round().scene().show(ui, panel.stage);
    veil(ui, panel.stage, kCardRadius);
  }
  std::string chosen;
  const Sheet spec{"setup", ui.say("play.new_game"), ui.say("setup.start")};
  const SheetAnswer answer = sheet(ui, panel.words, spec, [&](Flow& flow) {
    new_game_->show_settings(ui, flow);
    if (!earlier_.empty()) flow.heading(ui.say("setup.earlier"));
    for (int i = 0; i < count_of(earlier_); ++i) {
      const Record::Earlier& game = earlier_[i];
      const std::string_view state = game.is_over ? "finished" : game.moves > 0 ? "begun" : "unplayed";
      const std::string words =
          ui.say(concat({"setup.earlier.", state}), {{"start", game.start}, {"count", game.moves}});
      const std::string action = ui.say("setup.earlier.open");
      flow.text(words, kNote);
      if (flow.button({.id = concat({"setup/earlier/", i}),
                       .label = action,
                       .spoken = concat({action, ": ", words})}))
        chosen = game.link;
    }
  });
  if (answer == SheetAnswer::closed) {
    new_game_.reset();
    ui.focus("new-game");
  } else if (answer == SheetAnswer::confirmed) {
    begin(ui, new_game_->start());
  } else if (!chosen.empty()) {
    bring_back(ui, chosen);
  }
}

}  // namespace kavics
