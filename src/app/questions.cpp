#include "app/questions.h"

#include <bitset>

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroll.h"

// The pictures are worked out here, since the games' own code would bring their modules with it.
namespace kavics {
namespace {

constexpr float kLeastQuestionPicture = 190;
constexpr float kLeastQuestionWidth = 290;

// The heaps of Grundy's game, in gold where Second wins.
void draw_grundy(Ui& ui, Rect rect) {
  constexpr int kAcross = 10;
  constexpr int kDown = 6;
  int values[kAcross * kDown + 1] = {};
  for (int heap = 1; heap <= kAcross * kDown; ++heap) {
    uint32_t in_reach = 0;
    for (int part = 1; 2 * part < heap; ++part) in_reach |= 1U << (values[part] ^ values[heap - part]);
    while ((in_reach >> values[heap] & 1) != 0) ++values[heap];
    const Rect cell = rect.row((heap - 1) / kAcross, kDown, 0).column((heap - 1) % kAcross, kAcross, 0);
    const bool wins = values[heap] == 0;
    if (wins) ui.paint.disc(cell.centre(), cell.shorter() / 2, kGold);
    ui.paint.text(cell.centre(), concat({heap}), wins ? kCaption : kSmall, wins ? kNavy : kMist);
  }
}

// The winning squares of the piece that its button opens.
void draw_leaps(Ui& ui, Rect rect) {
  constexpr int kLeaps[][2] = {{2, 6}, {3, 3}, {6, 1}};
  constexpr int kDown = 56;
  constexpr int kMostAcross = 112;
  const float pitch = rect.h / kDown;
  const int across = std::min(static_cast<int>(rect.w / std::max(pitch, 1.f)), kMostAcross);
  const float left = rect.centre().x - across * pitch / 2;
  std::bitset<kMostAcross> wins[kDown];
  for (int y = 0; y < kDown; ++y) {
    for (int x = 0; x < across; ++x) {
      wins[y][x] = true;
      for (const auto [dx, dy] : kLeaps) {
        if (x >= dx && y >= dy && wins[y - dy][x - dx]) wins[y][x] = false;
      }
      if (wins[y][x]) ui.paint.fill({left + x * pitch, rect.bottom() - (y + 1) * pitch, pitch, pitch}, kGold);
    }
  }
}

// A card for each number of symbols: a full deck is known, impossible, or in question.
void draw_decks(Ui& ui, Rect rect) {
  constexpr int kLeast = 3;
  constexpr int kInQuestion = 13;
  for (int size = kLeast; size <= kInQuestion + 1; ++size) {
    const Rect cell = rect.row((size - kLeast) / 4, 3, 0).column((size - kLeast) % 4, 4, 0);
    const float radius = cell.shorter() * 0.44f;
    const bool is_impossible = size == 7 || size == 11;
    const bool is_open = size == kInQuestion;
    if (is_impossible) ui.paint.ring(cell.centre(), radius - 1, kMist.faded(0.6f), 2);
    if (!is_impossible) ui.paint.disc(cell.centre(), radius, is_open ? kGold : kWhite);
    ui.paint.text(cell.centre(), concat({size, is_open ? "?" : ""}), {20, true},
                  is_impossible ? kMist : kNavy);
    if (is_open) continue;
    const Point badge = cell.centre() + Point{0.75f, 0.68f} * radius;
    ui.paint.disc(badge, 10, is_impossible ? kRust : kTeal);
    icon(ui, is_impossible ? Icon::close : Icon::check, badge, 13, kWhite);
  }
}

struct OpenQuestion {
  std::string_view name;
  void (*draw)(Ui& ui, Rect rect);
  std::string_view link;
};

constexpr OpenQuestion kOpenQuestions[] = {
    {"grundy", draw_grundy, "#/split/explore?tool=guess&truth=1&fresh=1"},
    {"leaps", draw_leaps, "#/queen/make?steps=2-6.3-3.6-1"},
    {"dobble", draw_decks, "#/dobble/explore?topic=build&symbols=4&fresh=1"},
};

// One question on a card, with its picture above its words, or beside them if it is wide.
class QuestionCard {
 public:
  QuestionCard(Ui& ui, const OpenQuestion& question, float width, float picture_height)
      : ui_(ui),
        question_(question),
        picture_height_(picture_height),
        is_wide_(width >= 2 * kLeastQuestionWidth + kPadding),
        text_width_(std::max(width - 2 * kGap - (is_wide_ ? kLeastQuestionWidth + kPadding : 0), 1.f)) {}

  float height() const {
    float words = kTouchSize;
    for (const Line line : kLines) words += height_of(line) + kSmallGap;
    return 2 * kGap + (is_wide_ ? std::max(words, picture_height_) : words + picture_height_ + kGap);
  }

  // Returns whether its button was pressed.
  bool show(Rect rect, bool may_leave) const {
    card(ui_, rect, ui_.theme.card);
    rect = rect.inset(kGap);
    const Rect picture =
        is_wide_ ? rect.cut_left(kLeastQuestionWidth, kPadding) : rect.cut_top(picture_height_, kGap);
    for (const Line line : kLines) {
      const Rect place = rect.cut_top(height_of(line), kSmallGap);
      paragraph(ui_, place, say(line.name), ui_.reading(line.font), ui_.theme.ink);
      ui_.describe(id(line.name), line.name == "title" ? Role::heading : Role::text, say(line.name), place);
    }
    ui_.paint.fill(picture, ui_.theme.dark ? ui_.theme.well : kNight, kButtonRadius);
    if (ui_.paint.draws())
      question_.draw(ui_, Rect::around(picture.centre(), picture.w, picture_height_).inset(kSmallGap + 2));
    ui_.describe(id("picture"), Role::image, say("picture"), picture);
    return may_leave && button(ui_, rect.cut_bottom(kTouchSize), {id("try"), say("try"), Look::gold});
  }

 private:
  struct Line {
    std::string_view name;
    Font font;
  };
  static constexpr Line kLines[] = {{"title", kHeading}, {"known", kBody}, {"open", kStrong}};

  std::string id(std::string_view part) const { return concat({"questions/", question_.name, "/", part}); }
  std::string say(std::string_view part) const {
    return ui_.say(concat({"questions.", question_.name, ".", part}));
  }
  float height_of(Line line) const {
    return paragraph_height(ui_, say(line.name), ui_.reading(line.font), text_width_);
  }

  Ui& ui_;
  const OpenQuestion& question_;
  float picture_height_;
  bool is_wide_;
  float text_width_;
};

class Questions final : public Activity {
 public:
  explicit Questions(const Start& start) : is_embedded_(start.is_embedded) {}

  void save(Link& /*link*/) const override {}
  bool is_personal() const override { return false; }

  void show(Ui& ui, Rect area) override {
    Scroll scroll(ui, "questions", ui.say("questions.title"), area);
    // The margin leaves room for the cards' shadows, and for the scroll bar.
    Rect page = Rect{area.x, scroll.top(), area.w, 0}.inset(10, 0);
    const std::string intro = ui.say("questions.intro");
    const Rect words = {page.x, page.y, page.w, paragraph_height(ui, intro, ui.reading(kLead), page.w)};
    paragraph(ui, words, intro, ui.reading(kLead), ui.theme.ink);
    ui.describe("questions/intro", Role::text, intro, words);
    page.y = words.bottom() + kGap;

    const int columns = page.w >= 3 * kLeastQuestionWidth + 2 * kGap ? 3 : 1;
    const float width = page.column(0, columns, kGap).w;
    const float picture =
        columns == 1 ? kLeastQuestionPicture : std::max(area.h * 0.4f, kLeastQuestionPicture);
    for (int first = 0; first < count_of(kOpenQuestions); first += columns) {
      const auto row = std::span(kOpenQuestions).subspan(first, columns);
      page.h = 0;
      for (const OpenQuestion& each : row)
        page.h = std::max(page.h, QuestionCard(ui, each, width, picture).height());
      for (int i = 0; i < columns; ++i) {
        if (QuestionCard(ui, row[i], width, picture).show(page.column(i, columns, kGap), !is_embedded_))
          ui.navigate(Link::of_fragment(row[i].link));
      }
      page.y += page.h + kGap;
    }
    scroll.set_height(page.y - scroll.top());
  }

 private:
  bool is_embedded_;
};

}  // namespace

std::unique_ptr<Activity> open_questions(const Start& start) { return open_as<Questions>(start); }

}  // namespace kavics
