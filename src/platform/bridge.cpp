// The one file that talks to JavaScript. web/src/engine.ts is its other half: it pushes a command's words
// and numbers, calls kavics_run, and gets one JSON reply.
#include <emscripten/em_js.h>
#include <emscripten/emscripten.h>

#include "app/teacher.h"
#include "platform/window.h"

// clang-format off
EM_JS(bool, upload_picture, (int id), { return Module["uploadPicture"](GLctx, id); });
// clang-format on

namespace kavics {
namespace {

// Short enough to fit between two frames, and lets the browser move hot code to its optimising compiler.
constexpr double kWorkSliceMs = 4;

class Bridge {
 public:
  std::vector<std::string> words;
  std::vector<double> numbers;

  const char* run() {
    reply_ = {};
    if (obey(words[0])) lay_out();
    if (words[0] == "frame") window_.present(app_);
    reply_.raw("requests", Json::array(app_.ui().host.take_requests())).flag("busy", app_.is_busy());
    words.clear();
    numbers.clear();
    reply_text_ = reply_.str();
    return reply_text_.c_str();
  }

 private:
  Point point(int first) const {
    return {static_cast<float>(numbers[first]), static_cast<float>(numbers[first + 1])};
  }

  void answer(const std::optional<std::string>& error) {
    if (error) reply_.text("error", *error);
  }

  // Returns whether the screen must be laid out before the reply.
  bool obey(std::string_view command) {
    Ui& ui = app_.ui();
    if (command == "start") {
      ui.paint.add_font(false, words[1]);
      ui.paint.add_font(true, words[2]);
      app_.set_browser_languages(words[3]);
      ui.host.seed_with(static_cast<uint32_t>(numbers[0]));
      reply_.flag("graphics", window_.open());
    } else if (command == "restore") {
      ui.host.restore(words[1], words[2]);
    } else if (command == "deliver") {
      ui.host.deliver(words[1], std::move(words[2]));
    } else if (command == "display") {
      app_.set_display({point(0), static_cast<float>(numbers[2]), numbers[3] != 0, numbers[4] != 0});

    } else if (command == "needs") {
      reply_.raw("needs", Json::texts(app_.needs_of(words[1])));
    } else if (command == "state") {
      reply_.raw("state", app_.state());
    } else if (command == "teach") {
      reply_.raw("answer", answer_teacher(ui, words[1], words[2]));
    } else if (command == "rebuild-graphics") {
      window_.rebuild_graphics();
    } else if (command == "forget-picture") {
      window_.forget(static_cast<PictureId>(numbers[0]));
    } else if (command == "work") {
      const double deadline = emscripten_get_now() + kWorkSliceMs;
      while (app_.is_busy() && emscripten_get_now() < deadline) app_.work();
    } else if (command == "pointer") {
      const auto phase = static_cast<PointerEvent::Phase>(numbers[0]);
      Window::post({phase, numbers[1] != 0, static_cast<int>(numbers[2]), point(3), numbers[5]});
      return phase == PointerEvent::Phase::up;
    } else {
      act(command);
      return true;
    }
    return false;
  }

  // The commands whose result the page needs at once. "frame" and "update" need nothing more than that.
  void act(std::string_view command) {
    Ui& ui = app_.ui();
    if (command == "open") answer(app_.open(words[1]));
    if (command == "play") answer(app_.play(words[1]));
    if (command == "warn") app_.warn(Phrase(words[1]));
    if (command == "activate") ui.input.activate(words[1], numbers[0]);
    if (command == "key") ui.input.press_key(words[1], numbers[0]);
    if (command == "edit") ui.input.edit(words[1], words[2]);
    if (command == "tell") ui.host.post({words.begin() + 1, words.end()});
    if (command == "wheel") app_.turn_wheel(point(0), static_cast<float>(numbers[2]));
    if (command == "focus") ui.set_focus(words[1], numbers[0] != 0);
    if (command == "hidden") app_.page_hidden();
  }

  void lay_out() {
    Ui& ui = app_.ui();
    while (const auto event = Window::poll()) app_.point(*event);
    const double now = emscripten_get_now();
    app_.update(now);

    Json screen;
    screen.text("link", app_.link()).number("visits", app_.visits()).text("title", app_.title());
    screen.text("language", app_.language()).number("zoom", app_.scale().zoom, 3);
    screen.number("text_size", text_size(ui.host));
    if (const Scale& scale = app_.scale(); scale.overflows) {
      const Point page = scale.layout * scale.zoom;
      screen.raw("page", Json::array({Json::decimal(page.x, 1), Json::decimal(page.y, 1)}));
    }
    screen.flag("pointing", ui.input.is_over_control()).flag("taken", ui.input.was_taken());
    if (const auto wake = ui.motion.next_wake()) screen.number("wake", std::max(std::ceil(*wake - now), 0.0));
    if (const std::string id = ui.take_focus_request(); !id.empty()) screen.text("focus", id);
    if (ui.nodes() != mirrored_ || app_.scale().zoom != mirrored_zoom_) {
      mirrored_ = ui.nodes();
      mirrored_zoom_ = app_.scale().zoom;
      screen.raw("mirror", mirror_json(mirrored_, mirrored_zoom_));
    }
    reply_.raw("screen", screen.str());
  }

  App app_;
  Window window_{upload_picture};
  Json reply_;
  std::string reply_text_;
  std::vector<Node> mirrored_;
  float mirrored_zoom_ = 0;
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
