// The one file that talks to JavaScript. web/src/engine.ts is its other half: it pushes a command's words
// and numbers, calls kavics_run, and gets one JSON reply.
#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#include <emscripten/emscripten.h>

#include <algorithm>

#include "app/poster.h"
#include "app/stored.h"
#include "app/teacher.h"
#include "platform/window.h"

// clang-format off
EM_JS_DEPS(kavics, "$UTF8ToString,$stringToUTF8,$lengthBytesUTF8");
EM_JS(bool, upload_picture, (int id), { return Module["uploadPicture"](GLctx, id); });
// Calls a method of one of the page's two backings, and holds its answer. Returns that text's length in bytes.
EM_JS(int, ask_backing, (const char* backing, const char* method, const char* key, const char* text), {
  const own = Module["backings"][UTF8ToString(backing)];
  Module["answer"] = String(own[UTF8ToString(method)](UTF8ToString(key), UTF8ToString(text)));
  return lengthBytesUTF8(Module["answer"]);
});
EM_JS(void, copy_answer, (char* text, int room), { stringToUTF8(Module["answer"], text, room); });
// The C library's memcpy asks for it. Emscripten has none with -Oz, which optimises the linked engine.
EM_JS(void, _emscripten_memcpy_js, (char* to, const char* from, int size), { HEAPU8.copyWithin(to, from, from + size); });
// clang-format on

namespace kavics {
namespace {

// Short enough to fit between two frames, and lets the browser move hot code to its optimising compiler.
constexpr double kWorkSliceMs = 4;
// As a command's number of words: one or more.
constexpr int kSeveral = -1;

// web/src/backing.ts. The engine asks the page in the middle of a command, so it never acts on stale entries.
class PageBacking final : public Backing {
 public:
  explicit PageBacking(const char* name) : name_(name) {}

  std::string read(std::string_view key) const override { return ask("read", key); }
  bool write(std::string_view key, std::string_view text) override {
    return ask("write", key, text) == "true";
  }
  std::vector<std::string> keys(std::string_view prefix) const override {
    const std::string lines = ask("keys", prefix);
    const std::vector<std::string_view> found = split(lines, '\n');
    return {found.begin(), found.end()};
  }
  int64_t now() override { return parse_count(ask("now", "")).value_or(0); }
  int today() const override { return static_cast<int>(parse_count(ask("today", "")).value_or(0)); }
  std::string folded(std::string_view text) const override { return ask("folded", text); }

 private:
  std::string ask(const char* method, std::string_view key, std::string_view text = {}) const {
    std::string answer(ask_backing(name_, method, std::string(key).c_str(), std::string(text).c_str()), '\0');
    copy_answer(answer.data(), count_of(answer) + 1);
    return answer;
  }

  const char* name_;
};

class Bridge {
 public:
  Bridge() {
    ui_.host.device().attach(device_);
    ui_.host.tab().attach(tab_);
  }

  // The command's name, and then its words.
  std::vector<std::string> words;
  std::vector<double> numbers;

  const char* run() {
    reply_ = {};
    obey();
    reply_.raw("requests", Json::array(ui_.host.take_requests())).flag("busy", app_.is_busy());
    words.clear();
    numbers.clear();
    reply_text_ = reply_.str();
    return reply_text_.c_str();
  }

 private:
  struct Command {
    std::string_view name;
    int words;
    int numbers;
    // The page needs the result at once, so the screen is laid out before the reply.
    bool lays_out;
    void (Bridge::*perform)();

    bool takes(int given_words, int given_numbers) const {
      return (words == kSeveral ? given_words > 0 : given_words == words) && given_numbers == numbers;
    }
  };

  void obey() {
    // `Arguments` of web/src/protocol.ts names the arguments of each.
    static constexpr Command kCommands[] = {
        {"frame", 0, 0, false, &Bridge::frame},
        {"save", 0, 0, false, &Bridge::after_save},
        {"pointer", 0, 6, false, &Bridge::pointer},
        {"work", 0, 0, false, &Bridge::work},
        {"start", 3, 1, false, &Bridge::start},
        {"open-window", 0, 0, false, &Bridge::open_window},
        {"deliver", 2, 0, false, &Bridge::deliver},
        {"display", 0, 5, false, &Bridge::display},
        {"needs", 1, 0, false, &Bridge::needs},
        {"state", 0, 0, false, &Bridge::state},
        {"teach", 2, 0, false, &Bridge::teach},
        {"draw-poster", 1, 3, false, &Bridge::draw_poster},
        {"render-poster", 0, 0, false, &Bridge::render_poster},
        {"sketch", 0, 0, false, &Bridge::sketch},
        {"store", kSeveral, 0, false, &Bridge::store},
        {"destination", 2, 1, false, &Bridge::destination},
        {"rebuild-graphics", 0, 0, false, &Bridge::rebuild_graphics},
        {"prepare-picture", 0, 1, false, &Bridge::prepare_picture},
        {"forget-picture", 0, 1, false, &Bridge::forget_picture},
        {"update", 0, 0, false, &Bridge::update},
        {"open", 1, 1, true, &Bridge::open},
        {"play", 1, 0, true, &Bridge::play},
        {"warn", 1, 0, true, &Bridge::warn},
        {"activate", 1, 1, true, &Bridge::activate},
        {"key", 1, 2, true, &Bridge::key},
        {"edit", 2, 0, true, &Bridge::edit},
        {"tell", kSeveral, 0, true, &Bridge::tell},
        {"wheel", 0, 3, true, &Bridge::wheel},
        {"focus", 1, 2, true, &Bridge::focus},
        {"stored", 0, 0, true, &Bridge::stored},
        {"hidden", 0, 0, true, &Bridge::hidden},
    };
    const std::string& name = words[0];
    const Command* command = std::ranges::find(kCommands, name, &Command::name);
    if (command == std::end(kCommands)) {
      reply_.text("fault", concat({"The engine has no command called ", name}));
    } else if (!command->takes(count_of(words) - 1, count_of(numbers))) {
      reply_.text("fault", concat({"The command ", name, " was given the wrong number of words or numbers"}));
    } else {
      // Only a frame may come between a change and its saving.
      if (name != "frame" && app_.save()) has_news_ = true;
      if (name != "frame" && name != "save") follows_frame_ = false;
      (this->*command->perform)();
      if (command->lays_out) update();
    }
  }

  Point point(int first) const {
    return {static_cast<float>(numbers[first]), static_cast<float>(numbers[first + 1])};
  }

  void answer(const std::optional<std::string>& error) {
    if (error) reply_.text("error", *error);
  }

  void frame() {
    const double now = take_input();
    const bool is_eventful = app_.draw(now, std::exchange(follows_frame_, true) && !has_news_);
    if (is_eventful || has_news_ || ui_.wants_focus() || mirror_.lags_visibly(ui_.nodes())) {
      report(now);
    } else {
      reply_.flag("moving", true);
    }
    if (const std::string_view shader = window_.present(app_); !shader.empty())
      reply_.text("unlinked", shader);
  }

  void pointer() {
    const auto phase = static_cast<PointerEvent::Phase>(numbers[0]);
    Window::post({phase, numbers[1] != 0, static_cast<int>(numbers[2]), point(3), numbers[5]});
    has_news_ = true;
    if (phase != PointerEvent::Phase::up) return;
    const double now = take_input();
    app_.lay_out(now);
    report(now);
  }

  // Saving may add to the screen. An animation shows that at its end.
  void after_save() {
    const double now = emscripten_get_now();
    const std::optional<double> wake = ui_.motion.next_wake();
    if (wake && *wake <= now && !has_news_) return describe(now, false);
    app_.lay_out_again(now);
    report(now);
  }

  void work() {
    const double deadline = emscripten_get_now() + kWorkSliceMs;
    while (app_.is_busy() && emscripten_get_now() < deadline) app_.work();
  }

  void start() {
    ui_.paint.add_font(false, words[1]);
    ui_.paint.add_font(true, words[2]);
    app_.set_browser_languages(words[3]);
    ui_.host.seed_with(static_cast<uint32_t>(numbers[0]));
  }
  void open_window() { reply_.flag("graphics", window_.open()); }

  void display() {
    app_.set_display({point(0), static_cast<float>(numbers[2]), numbers[3] != 0, numbers[4] != 0});
    has_news_ = true;
  }

  void focus() {
    ui_.set_focus(words[1], numbers[0] != 0);
    if (numbers[1] != 0) ui_.input.interrupt_double();
  }

  void deliver() {
    ui_.host.deliver(words[1], std::move(words[2]));
    has_news_ = true;
  }
  void needs() { reply_.raw("needs", Json::texts(app_.needs_of(words[1]))); }
  void state() { reply_.raw("state", app_.state()); }
  void teach() { reply_.raw("answer", answer_teacher(ui_, words[1], words[2])); }
  void draw_poster() {
    const Poster poster{words[1], static_cast<int>(numbers[0]), numbers[1] != 0,
                        static_cast<float>(numbers[2])};
    if (const Problem problem = kavics::draw_poster(ui_, poster)) return answer(ui_.say(*problem));
    const Point pixels = ui_.paint.pixels();
    Json json;
    json.number("width", pixels.x).number("height", pixels.y).flag("waiting", ui_.host.is_waiting());
    reply_.raw("answer", json.str());
  }
  void render_poster() { window_.render_poster(ui_.paint); }
  void sketch() {
    std::vector<std::string> shapes;
    ui_.paint.sketch_into(&shapes);
    app_.draw(emscripten_get_now());
    ui_.paint.sketch_into(nullptr);
    const Colour ground = app_.background();
    const std::string rgb = Json::array(
        {Json::decimal(ground.red, 3), Json::decimal(ground.green, 3), Json::decimal(ground.blue, 3)});
    reply_.raw("answer", Json().raw("ground", rgb).raw("shapes", Json::array(shapes)).str());
  }
  void store() {
    const std::vector<std::string_view> given(words.begin() + 1, words.end());
    reply_.raw("answer", answer_store(ui_.host.device(), given));
  }
  void stored() { app_.store_changed(); }
  void destination() { reply_.text("answer", app_.destination_of(words[1], words[2], numbers[0] != 0)); }
  void rebuild_graphics() { window_.rebuild_graphics(); }
  void prepare_picture() { window_.prepare(static_cast<PictureId>(numbers[0])); }
  void forget_picture() { window_.forget(static_cast<PictureId>(numbers[0])); }
  void open() { answer(app_.open(words[1], numbers[0] != 0)); }
  void play() { answer(app_.play(words[1])); }
  void warn() { app_.warn(Phrase(words[1])); }
  void activate() { ui_.input.activate(words[1], numbers[0]); }
  void key() { ui_.press_key({words[1], numbers[0], numbers[1] != 0}); }
  void edit() { ui_.input.edit(words[1], words[2]); }
  void tell() { ui_.host.post({words.begin() + 1, words.end()}); }
  void wheel() { app_.turn_wheel(point(0), static_cast<float>(numbers[2])); }
  void hidden() { app_.page_hidden(); }

  // Returns the time.
  double take_input() {
    const double now = emscripten_get_now();
    while (const auto event = Window::poll(now)) app_.point(*event);
    return now;
  }

  void update() {
    const double now = take_input();
    app_.update(now);
    link_ = app_.link();
    describe(now, true);
  }

  // For a screen that may have changed since it was saved.
  void report(double now) {
    if (std::string link = app_.link(); link != link_) {
      link_ = std::move(link);
      app_.note_unsaved();
    }
    describe(now, true);
  }

  void describe(double now, bool with_mirror) {
    has_news_ = false;
    Json screen;
    screen.text("link", link_)
        .flag("unsaved", app_.is_unsaved())
        .number("visits", app_.visits())
        .text("title", app_.title())
        .text("owner", app_.owner());
    screen.text("language", app_.language()).number("zoom", app_.scale().zoom, 3);
    screen.number("text_size", app_.text_percent());
    if (const Scale& scale = app_.scale(); scale.overflows) {
      const Point page = scale.layout * scale.zoom;
      screen.raw("page", Json::array({Json::decimal(page.x, 1), Json::decimal(page.y, 1)}));
    }
    if (app_.needed_height() > 0) {
      std::vector<int> picture;
      for (const float length : {ui_.picture.x, ui_.picture.y, ui_.picture.w, ui_.picture.h})
        picture.push_back(static_cast<int>(length * app_.scale().zoom));
      screen.number("height", std::ceil(app_.needed_height())).raw("picture", Json::numbers(picture));
    }
    screen.flag("pointing", ui_.input.is_over_control()).flag("taken", ui_.input.was_taken());
    if (const auto wake = ui_.motion.next_wake())
      screen.number("wake", std::max(std::ceil(*wake - now), 0.0));
    if (const std::string id = ui_.take_focus_request(); !id.empty()) screen.text("focus", id);
    const std::string changes = with_mirror ? mirror_.take_changes(ui_.nodes(), app_.scale().zoom) : "";
    if (!changes.empty()) screen.raw("mirror", changes);
    reply_.raw("screen", screen.str());
  }

  PageBacking device_{"device"};
  PageBacking tab_{"tab"};
  App app_;
  Ui& ui_ = app_.ui();
  Window window_{upload_picture};
  Json reply_;
  std::string reply_text_;
  Mirror mirror_;
  // As the page was last told.
  std::string link_;
  // A command has changed something that the page has not been told of.
  bool has_news_ = false;
  // Nothing but a save has come since the last frame.
  bool follows_frame_ = false;
};

Bridge& bridge() {
  static Bridge& only = *new Bridge;
  return only;
}

}  // namespace
}  // namespace kavics

extern "C" {

// Returns room for the next word, which the page then fills.
EMSCRIPTEN_KEEPALIVE char* kavics_word(int size) {
  return kavics::bridge().words.emplace_back(size, '\0').data();
}
EMSCRIPTEN_KEEPALIVE void kavics_number(double value) { kavics::bridge().numbers.push_back(value); }
EMSCRIPTEN_KEEPALIVE const char* kavics_run() { return kavics::bridge().run(); }
}
