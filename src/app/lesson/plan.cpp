#include "app/lesson/plan.h"

#include "app/lesson/ready.h"

namespace kavics::lesson {
namespace {

constexpr std::string_view kCheck = "check";
constexpr std::string_view kNumberWords[] = {"same", "own"};
constexpr int kLongestTitle = 80;
constexpr int kLongestItemText = 500;

// Of a key such as i12.
std::optional<int64_t> number_in(std::string_view key, char letter) {
  return key.starts_with(letter) ? parse_count(key.substr(1)) : std::nullopt;
}

// The order of the keys does not matter.
std::string digest(const Link& link, bool has_work) {
  constexpr uint32_t kDigests = 1'000'000;
  uint32_t sum = 0;
  for (const auto& [key, value] : link.fields) {
    const bool is_plan = key == "ready" || key == "title" || key == "nohints" || number_in(key, 'i');
    const bool is_work = key == "name" || key == "numbers" || number_in(key, 'a') || number_in(key, 'h');
    if (is_plan || key == "skip" || key == "notes" || (has_work && is_work))
      sum += Random(hash_of(concat({key, "=", value}))).next();
  }
  return concat({sum % kDigests});
}

void put_first(Link& link, std::string_view key, const std::string& value) {
  link.erase(key);
  link.fields.emplace(link.fields.begin(), key, value);
}

std::vector<std::string> specs_of_ready(int ready) {
  std::vector<std::string> specs;
  const int count = ready > 0 ? count_of(ready_items(ready)) : 0;
  for (int number = 1; number <= count; ++number) specs.push_back(concat({ready, ".", number}));
  return specs;
}

std::vector<std::string> read_specs(Fields& fields) {
  int64_t last = 0;
  for (const auto& field : fields.link().fields)
    last = std::max(last, number_in(field.first, 'i').value_or(0));
  if (last > kMostItems) fields.refuse(Phrase("lesson.too_many", {{"limit", kMostItems}}));
  std::vector<std::string> specs;
  for (int number = 1; number <= last && !fields.problem(); ++number) {
    specs.push_back(fields.exact(concat({"i", number})));
    if (specs.back().empty()) fields.refuse(Phrase("lesson.missing_item", {{"number", number}}));
  }
  return specs;
}

}  // namespace

void add_check(Link& link) { put_first(link, kCheck, digest(link, false)); }
void add_sum(Link& link) { put_first(link, kSum, digest(link, true)); }

std::string one_line(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    if (static_cast<uint8_t>(letter) > ' ') {
      line += letter;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return std::string(trimmed(line));
}

int letters_in(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::vector<int> read_numbers(Fields& fields, std::string_view key, int count) {
  std::vector<int> numbers;
  const std::string text = fields.word(key);
  for (const std::string_view part : split(text, '.')) {
    const int64_t number = parse_count(part).value_or(0);
    if (number >= 1 && number <= count) {
      numbers.push_back(static_cast<int>(number));
    } else {
      fields.refuse(
          Phrase("link.bad_number", {{"key", key}, {"value", excerpt(part)}, {"least", 1}, {"most", count}}));
    }
  }
  return numbers;
}

Plan Plan::read(Fields& fields) {
  if (fields.has(kSum) && fields.word(kSum) != digest(fields.link(), true))
    fields.refuse(Phrase("lesson.cut_hand_in"));
  if (fields.has(kCheck) && fields.word(kCheck) != digest(fields.link(), false))
    fields.refuse(Phrase("lesson.cut_lesson"));

  Plan plan{static_cast<int>(fields.number("ready", 1, kReadyLessons, 0)), one_line(fields.exact("title"))};
  if (letters_in(plan.title) > kLongestTitle)
    fields.refuse(Phrase("lesson.long_title", {{"limit", kLongestTitle}}));
  plan.has_own_numbers = fields.choice("numbers", kNumberWords) == 1;
  const std::vector<std::string> specs = read_specs(fields);
  for (const std::string& spec : specs.empty() ? specs_of_ready(plan.ready) : specs) {
    const Result<Item> item = Item::read(spec);
    if (!item) fields.refuse(item.problem());
    if (fields.problem()) return {};
    if (letters_in(item->text) > kLongestItemText)
      fields.refuse(Phrase("lesson.long_text", {{"limit", kLongestItemText}}));
    plan.items.push_back(*item);
  }
  for (const int number : read_numbers(fields, "nohints", plan.count()))
    plan.items[number - 1].has_hints = false;
  return plan;
}

void Plan::write(Link& link) const {
  if (ready > 0) link.set("ready", ready);
  if (has_own_numbers) link.set("numbers", kNumberWords[1]);
  if (!title.empty()) link.set("title", title);
  std::vector<std::string> specs;
  std::vector<std::string> without_hints;
  for (const Item& each : items) {
    specs.push_back(each.spec);
    if (!each.has_hints) without_hints.push_back(concat({count_of(specs)}));
  }
  if (!without_hints.empty()) link.set("nohints", join(without_hints, "."));
  if (specs == specs_of_ready(ready)) return;
  for (int number = 1; number <= count(); ++number) link.set(concat({"i", number}), specs[number - 1]);
}

Link Plan::checked_link(std::string_view view) const {
  Link link{"lesson", std::string(view)};
  write(link);
  // A ready lesson's link is short enough to be typed.
  if (link.find("i1") || link.find("title") || link.find("nohints")) add_check(link);
  return link;
}

std::string Plan::title_in(const Ui& ui) const {
  return !title.empty() ? title : ui.say(ready > 0 ? concat({"lesson.", ready}) : "lesson.title");
}

std::string Plan::id() const {
  Link link{"lesson", "play"};
  write(link);
  return concat({hash_of(link.text())});
}

}  // namespace kavics::lesson
