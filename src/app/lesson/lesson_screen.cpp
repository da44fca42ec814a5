#include "app/lesson/lesson.h"
#include "ui/widgets/label.h"
#include "ui/widgets/quote.h"

namespace kavics::lesson {
namespace {

constexpr float kPageWidth = 680;

// A card in the middle, for a page that has no board.
Rect page_card(Ui& ui, Rect area) {
  const Rect page = Rect::around(area.centre(), std::min(area.w, kPageWidth), std::min(area.h, kCompact));
  card(ui, page, ui.theme.card);
  return page;
}

// Large where the font has every letter of it.
void show_user_text(Ui& ui, Flow& flow, std::string_view id, const std::string& text, Font font) {
  if (ui.paint.has_glyphs(text)) {
    const Rect place = flow.row(paragraph_height(ui, text, font, flow.width()));
    paragraph(ui, place, text, font, ui.theme.ink);
    ui.describe(id, Role::heading, text, place);
  } else {
    quote(ui, flow.row(quote_height(ui, text, flow.width())), id, Role::heading, text);
  }
}

bool is_shown(const Ui& ui, std::string_view id) {
  return std::ranges::any_of(ui.nodes(), [id](const Node& node) { return node.id == id; });
}

// A Why's step and part, as one number that grows from each to the next.
int64_t place_in_why(const Screen& screen) {
  if (screen.view->name != "why") return 0;
  constexpr int64_t kMostParts = 26;
  const Link position = screen.position();
  const Fields fields(position);
  return parse_count(fields.word("step")).value_or(1) * kMostParts +
         parse_count(fields.word("part")).value_or(1);
}

}  // namespace

void Lesson::show(Ui& ui, Rect area) {
  if (work_.number == 0) return show_title_page(ui, area);
  const int here = work_.number;
  const int clicked = follow_clicker(ui);
  const int tapped = show_bar(ui, cut_bar(area));
  if (is_full_ || is_replay_) {
    const std::string text =
        is_full_ ? ui.say("lesson.full") : ui.say("lesson.replay", {{"name", work_.name}});
    quote(ui, area.cut_top(quote_height(ui, text, area.w), kSmallGap), "lesson/notice",
          is_full_ ? Role::alert : Role::text, text);
  }
  int led = here;
  if (open_) {
    led = show_screen(ui, area);
  } else {
    show_words(ui, area);
  }
  if (std::exchange(told_score_, score()) != score()) {
    ui.host.request("score", Json().number("score", score()));
    ui.again();
  }

  const int wanted = clicked != here ? clicked : tapped != here ? tapped : led;
  if (wanted == here) return;
  go_to(std::clamp(wanted, is_replay_ ? 1 : 0, plan_.count()));
  keep();
  ui.motion.forget_all();
  ui.input.cancel_pointers();
  ui.again();
}

// A clicker sends Page Down and Page Up, or arrows. Arrows belong to a board or a slider that has the focus.
int Lesson::follow_clicker(Ui& ui) const {
  const std::string& focused = ui.focused();
  const bool has_arrows = focused.empty() || focused.starts_with("lesson/") || focused.starts_with("why/");
  if (ui.input.take_key("PageUp") || (has_arrows && ui.input.take_key("ArrowLeft")))
    return std::max(work_.number - 1, 1);
  // A Why that is still asking takes the key, and shows its answer.
  if (is_shown(ui, "why/show")) return work_.number;
  const bool goes_on = ui.input.take_key("PageDown") || (has_arrows && ui.input.take_key("ArrowRight"));
  return std::min(work_.number + (goes_on ? 1 : 0), plan_.count());
}

int Lesson::show_bar(Ui& ui, Rect bar) const {
  const int number = work_.number;
  const bool is_last = number == plan_.count();
  const bool is_done = posed_[number - 1].is_solved || !open_;
  const bool has_words = bar.w >= kRoomy;
  const std::string back = ui.say("lesson.back");
  const std::string next = ui.say("lesson.next");
  const std::string hand_in = ui.say("app.hand_in");
  const Rect hand_in_place = is_replay_ ? Rect() : bar.cut_right(button_width(ui, hand_in), kSmallGap);
  const Rect back_place = bar.cut_left(has_words ? button_width(ui, back) : bar.h, kSmallGap);
  const Rect next_place = bar.cut_right(has_words ? button_width(ui, next) + kGap : bar.h, kSmallGap);

  const bool goes_back =
      button(ui, back_place, {"lesson/back", back, Look::plain, Icon::back, number > 1 || !is_replay_});
  draw_progress(ui, bar);
  const Look look = is_done && !is_last ? Look::gold : Look::plain;
  const bool goes_on = button(ui, next_place, {"lesson/next", next, look, Icon::forward, !is_last});
  if (!is_replay_ &&
      button(ui, hand_in_place, {"hand-in", hand_in, is_last && is_done ? Look::gold : Look::plain}))
    ui.host.request("teacher", Json().text("page", "hand_in"));
  return number + (goes_on ? 1 : 0) - (goes_back ? 1 : 0);
}

// "3 / 8", the game, and under them a dash for each item.
void Lesson::draw_progress(Ui& ui, Rect rect) const {
  constexpr float kDash = 6;
  constexpr float kLongestDash = 36;
  const Item& item = plan_.item(work_.number);
  const std::string counter = concat({work_.number, " / ", plan_.count()});
  const std::string name = ui.say(item.has_screen()                   ? concat({item.link.game, ".title"})
                                  : item.kind == Item::Kind::question ? "lesson.kind.question"
                                                                      : "lesson.kind.note");
  const std::string both = concat({counter, " · ", name});
  ui.describe("title", Role::heading, both, rect);
  ui.describe("lesson/place", Role::status, counter, rect);

  const Rect strip = rect.cut_bottom(kDash, 2);
  label(ui, rect, ui.paint.width(both, kStrong) <= rect.w ? both : counter, kHeading, ui.theme.ink);
  const Rect dashes = Rect::around(strip.centre(), std::min(strip.w, kLongestDash * plan_.count()), kDash);
  const float gap = std::min(kDash, dashes.w / plan_.count() / 4);
  for (int i = 0; i < plan_.count(); ++i) {
    const Colour colour = i + 1 == work_.number ? ui.theme.ink : posed_[i].is_solved ? kGold : ui.theme.line;
    ui.paint.fill(dashes.column(i, plan_.count(), gap), colour, gap / 2);
  }
}

// A Why's own arrows, and whatever else would leave the item, lead through the lesson instead.
int Lesson::show_screen(Ui& ui, Rect area) {
  Activity& activity = open_->activity();
  if (activity.is_immersive()) ui.paint.fill(area, kNight, kCardRadius);
  const int64_t step = place_in_why(open_->screen());
  ui.is_lesson_item = true;
  activity.show(ui, area);
  ui.is_lesson_item = false;
  if (ui.take_destination()) return work_.number + 1;
  if (const int64_t now = place_in_why(open_->screen()); now != step)
    return work_.number + (now > step ? 1 : -1);
  note_screen();
  if (Record* record = open_->screen().record()) record->keep(ui.host);
  return work_.number;
}

void Lesson::show_words(Ui& ui, Rect area) {
  const Item& item = plan_.item(work_.number);
  if (item.has_screen()) return;
  const bool asks = item.kind == Item::Kind::question;
  Flow flow(ui, "lesson/page", ui.say(asks ? "lesson.kind.question" : "lesson.kind.note"),
            page_card(ui, area));
  show_user_text(ui, flow, "lesson/text", one_line(item.words(ui)),
                 asks || area.w < kRoomy ? kHeading : kTitle);
  if (!asks) return;

  const std::string name = ui.say("lesson.sentence");
  flow.caption(name);
  const Rect box = flow.row(5 * kBody.line_height());
  if (const std::string* typed = text_field(ui, box, "lesson/sentence", name, answer().text, Entry::lines)) {
    is_sentence_long_ = letters_in(*typed) > kLongestSentence;
    if (!is_sentence_long_) note({*typed});
  }
  if (is_sentence_long_) flow.alert(ui.say("lesson.long_sentence", {{"limit", kLongestSentence}}));
}

void Lesson::show_title_page(Ui& ui, Rect area) {
  Flow flow(ui, "lesson/page", ui.say("lesson.title"), page_card(ui, area));
  show_user_text(ui, flow, "lesson/title", plan_.title_in(ui), kTitle);
  show_names(ui, flow);
}

void Lesson::show_names(Ui& ui, Flow& flow) {
  std::vector<std::string> names;
  for (const int who : {0, 1}) {
    const std::string caption = ui.say(who == 0 ? "lesson.name" : "lesson.partner");
    flow.caption(caption);
    const std::string* typed =
        text_field(ui, flow.row(kButtonHeight), who == 0 ? "lesson/name" : "lesson/partner", caption,
                   typed_names_[who], Entry::line);
    if (typed) typed_names_[who] = *typed;
    if (!one_line(typed_names_[who]).empty()) names.push_back(one_line(typed_names_[who]));
  }
  const std::string name = join(names, " & ");
  const bool is_long = letters_in(name) > kLongestName;
  if (is_long) flow.alert(ui.say("lesson.long_name", {{"limit", kLongestName}}));
  const bool is_usable = !name.empty() && !is_long;
  const bool is_other =
      !work_.name.empty() && lower_case(name) != lower_case(work_.name) && !work_.is_empty();

  std::vector<Button> buttons{{.id = "lesson/start",
                               .label = ui.say(is_other ? "lesson.start_other" : "lesson.start"),
                               .look = is_usable ? Look::gold : Look::plain,
                               .enabled = is_usable}};
  // Another name has other numbers, which the answers would not fit.
  if (is_other && !plan_.has_own_numbers && !kept_.find(name))
    buttons.push_back({.id = "lesson/rename", .label = ui.say("lesson.rename"), .enabled = is_usable});
  std::string pressed = flow.buttons(buttons);
  const bool is_typing = ui.focused() == "lesson/name" || ui.focused() == "lesson/partner";
  if (is_usable && !is_other && ((is_typing && ui.input.take_key("Enter")) || ui.input.take_key("PageDown")))
    pressed = "lesson/start";

  const std::optional<Work> last = work_.name.empty() ? kept_.find("") : std::nullopt;
  if (last) {
    const std::string text = ui.say("lesson.last", {{"name", last->name}});
    quote(ui, flow.row(quote_height(ui, text, flow.width()), kSmallGap), "lesson/last", Role::text, text);
    if (flow.button({"lesson/resume", ui.say("lesson.resume")})) pressed = "lesson/resume";
  }
  if (pressed.empty()) return;

  if (pressed == "lesson/rename") {
    rename(name);
  } else if (pressed == "lesson/start" && name == work_.name) {
    go_to(1);
  } else {
    const std::string chosen = pressed == "lesson/resume" ? last->name : name;
    const std::optional<Work> kept = kept_.find(chosen);
    begin({chosen, std::vector<Answer>(plan_.count()), kept ? std::max(kept->number, 1) : 1});
  }
  ui.focus("lesson/next");
}

}  // namespace kavics::lesson
