#include "app/lesson/lesson.h"
#include "app/player_pebble.h"
#include "ui/widgets/label.h"
#include "ui/widgets/quote.h"
#include "ui/widgets/read_aloud.h"

namespace kavics::lesson {
namespace {

constexpr float kPageWidth = 680;

bool is_shown(const Ui& ui, std::string_view id) {
  return std::ranges::any_of(ui.nodes(), [id](const Node& node) { return node.id == id; });
}

}  // namespace

Rect page_card(Ui& ui, Rect area) {
  // A narrower page needs more lines.
  const float width = std::min(area.w, kPageWidth);
  const float height = kCompact * ui.reading_scale * std::sqrt(kPageWidth / width);
  const Rect page = Rect::around(area.centre(), width, std::min(area.h, height));
  card(ui, page, ui.theme.card);
  return page;
}

void show_user_text(Ui& ui, Flow& flow, std::string_view id, const std::string& text, Font font) {
  // Large type needs less than the whole enlargement.
  font.size = std::max(font.size, ui.reading(kBody).size);
  if (ui.paint.has_glyphs(text)) {
    const Rect place = flow.row(paragraph_height(ui, text, font, flow.width()));
    paragraph(ui, place, text, font, ui.theme.ink);
    ui.describe(id, Role::heading, text, place);
  } else {
    quote(ui, flow.row(quote_height(ui, text, flow.width())), id, Role::heading, text);
  }
}

void Lesson::show(Ui& ui, Rect area) {
  catch_up();
  // Without the bar, whose ticks and Hand in would be wrong.
  if (is_behind()) return show_wait(ui, area);
  fetch_next_item();
  if (number_ == 0) {
    show_title_page(ui, area);
  } else {
    show_item(ui, area);
  }
  if (is_behind()) return ui.again();
  if (std::exchange(told_score_, score()) != score()) {
    ui.host.request("score", Json().number("score", score()));
    ui.again();
  }
}

void Lesson::show_item(Ui& ui, Rect area) {
  const int here = number_;
  const int clicked = follow_clicker(ui);
  const int tapped = show_bar(ui, cut_bar(area));
  if (is_replay_) {
    const std::string text = ui.say("lesson.replay", {{"name", author_.name}});
    quote(ui, area.cut_top(quote_height(ui, text, area.w), kSmallGap), "lesson/notice", Role::text, text);
  }
  if (open_) {
    show_screen(ui, area);
  } else if (plan_.item(here).has_screen()) {
    show_wait(ui, area);
  } else {
    show_words(ui, area);
  }

  const int wanted = clicked != here ? clicked : tapped;
  if (wanted == here) return;
  if (is_kept()) take_in(stored_work());
  go_to(std::clamp(wanted, has_title_page() ? 0 : 1, plan_.count()));
  keep();
  ui.motion.forget_all();
  ui.input.cancel_pointers();
  ui.again();
}

// A clicker sends Page Down and Page Up, or arrows.
int Lesson::follow_clicker(Ui& ui) const {
  const bool has_arrows = are_arrows_free(ui);
  if (ui.input.take_key("PageUp") || (has_arrows && ui.input.take_key("ArrowLeft")))
    return std::max(number_ - 1, 1);
  // A Why that is still asking takes the key, and shows its answer.
  if (is_shown(ui, "why/show")) return number_;
  const bool goes_on = ui.input.take_key("PageDown") || (has_arrows && ui.input.take_key("ArrowRight"));
  return std::min(number_ + (goes_on ? 1 : 0), plan_.count());
}

int Lesson::show_bar(Ui& ui, Rect bar) {
  const int number = number_;
  const bool is_last = number == plan_.count();
  const bool is_done = standings_[number - 1].is_solved || !plan_.item(number).has_screen();
  const bool has_words = bar.w >= kRoomy;
  const std::string back = ui.say("lesson.back");
  const std::string next = ui.say("lesson.next");
  const std::string hand_in = ui.say(is_replay_ ? "app.results" : "app.hand_in");
  const Rect hand_in_place = bar.cut_right(button_width(ui, hand_in), kSmallGap);
  const Rect back_place = bar.cut_left(has_words ? button_width(ui, back) : bar.h, kSmallGap);
  const Rect next_place = bar.cut_right(has_words ? button_width(ui, next) + kGap : bar.h, kSmallGap);

  const bool goes_back =
      button(ui, back_place, {"lesson/back", back, Look::plain, Icon::back, number > 1 || has_title_page()});
  // So that she knows her pebble when she is asked which of two namesakes she is.
  if (is_kept() && has_words) draw_player(ui, bar.cut_left(bar.h).centre(), bar.h * 0.46f, storage_.player());
  draw_progress(ui, bar);
  const Look look = is_done && !is_last ? Look::gold : Look::plain;
  const bool goes_on = button(ui, next_place, {"lesson/next", next, look, Icon::forward, !is_last});
  if (button(ui, hand_in_place,
             {is_replay_ ? "results" : "hand-in", hand_in, is_last && is_done ? Look::gold : Look::plain})) {
    store_changed();
    if (!is_behind()) ui.host.request("teacher", Json().text("page", is_replay_ ? "results" : "hand_in"));
  }
  return number + (goes_on ? 1 : 0) - (goes_back ? 1 : 0);
}

// "3 / 8", the game, and under them a dash for each item.
void Lesson::draw_progress(Ui& ui, Rect rect) const {
  constexpr float kDash = 6;
  constexpr float kLongestDash = 36;
  const Item& item = plan_.item(number_);
  const std::string counter = concat({number_, " / ", plan_.count()});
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
    const Colour colour = i + 1 == number_ ? ui.theme.ink : standings_[i].is_solved ? kGold : ui.theme.line;
    ui.paint.fill(dashes.column(i, plan_.count(), gap), colour, gap / 2);
  }
}

void Lesson::show_screen(Ui& ui, Rect area) {
  open_->activity().show(ui, area);
  note_screen();
  if (Record* record = open_->screen().record()) record->keep(ui.host);
}

void Lesson::show_words(Ui& ui, Rect area) {
  const Item& item = plan_.item(number_);
  const bool asks = item.kind == Item::Kind::question;
  Flow flow(ui, "lesson/page", ui.say(asks ? "lesson.kind.question" : "lesson.kind.note"),
            page_card(ui, area));
  show_user_text(ui, flow, "lesson/text", one_line(item.words(ui)),
                 asks || area.w < kRoomy ? kHeading : kTitle);
  read_aloud(ui, flow, one_line(item.words(ui)));
  if (!asks) return;

  const std::string name = ui.say("lesson.sentence");
  flow.caption(name);
  const Rect box = flow.row(5 * kBody.line_height());
  const std::string text = overlong_.empty() ? answer(number_).sentence() : overlong_;
  if (const std::string* typed = text_field(ui, box, "lesson/sentence", name, text, Entry::lines))
    note_sentence(*typed);
  if (!overlong_.empty()) flow.alert(ui.say("lesson.long_sentence", {{"limit", kLongestSentence}}));
}

}  // namespace kavics::lesson
