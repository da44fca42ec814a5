#pragma once

#include "app/screen.h"

namespace kavics {

struct Display {
  Point size;  // CSS pixels
  float pixel_ratio = 1;
  bool dark = false;
  bool reduced_motion = false;
};

// The whole product behind a few commands, with no window of its own. Commands change the state at once;
// update() lays the screen out, which both draws it and lists its nodes.
class App {
 public:
  Ui& ui() { return ui_; }

  void set_display(const Display& display);
  // The browser's languages, best first, joined by commas.
  void set_browser_languages(std::string_view languages);

  // The catalogue that open() needs for this link and does not have yet, or nothing.
  std::string missing_catalogue(std::string_view address);
  // A refusal is shown, and comes back in words.
  std::optional<std::string> open(std::string_view address);
  std::optional<std::string> play(std::string_view move);
  void warn(const Phrase& message);

  void point(PointerEvent event);
  void turn_wheel(Point at, float pixels);
  void page_hidden();
  bool is_busy() const { return screen_.activity && screen_.activity->is_busy(); }
  void work() { screen_.activity->work(); }

  void update(double now);

  std::string state() const;
  std::string link() const { return screen_.link().text(); }
  // Counts the moves from screen to screen, each of which Back should undo.
  int visits() const { return visits_; }
  std::string title() const;
  const std::string& language() const { return language_; }
  Colour background() const;
  // Large screens are watched from further away, so everything on them is drawn larger.
  float zoom() const;

 private:
  Problem enter(const Link& link, bool may_resume);
  std::string refuse(const Phrase& problem);
  std::string wanted_language(std::string_view chosen) const;
  void load_language(const std::string& language);
  void switch_language();
  void show(Rect area);
  void show_replay_note(Rect& area);
  void show_alert(Rect& area);
  bool is_immersive() const { return screen_.activity && screen_.activity->is_immersive(); }

  Ui ui_;
  Display display_;
  Screen screen_;
  Problem alert_;
  std::string browser_language_{kLanguages[0]};
  std::string language_;
  size_t catalogue_size_ = 0;
  std::string alert_link_;
  int visits_ = 0;
};

}  // namespace kavics
