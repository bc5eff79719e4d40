// Templates enough to give more than 100,000 lines of IR with debug info.
#include <algorithm>
#include <map>
#include <regex>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

template <typename Key> std::string tally(const std::vector<Key> &keys, const std::string &pattern) {
  std::map<Key, int> counts;
  std::unordered_map<std::string, std::vector<Key>> groups;
  std::regex wanted(pattern);
  for (const Key &key : keys) {
    std::ostringstream name;
    name << key;
    if (std::regex_search(name.str(), wanted)) groups[name.str()].push_back(key);
    counts[key]++;
  }
  std::vector<std::pair<Key, int>> ranked(counts.begin(), counts.end());
  std::stable_sort(ranked.begin(), ranked.end(), [](auto &a, auto &b) { return a.second > b.second; });
  std::ostringstream out;
  for (auto &[key, count] : ranked) out << key << ' ' << count << ' ' << groups.size() << '\n';
  return out.str();
}

template std::string tally(const std::vector<int> &, const std::string &);
template std::string tally(const std::vector<double> &, const std::string &);
template std::string tally(const std::vector<std::string> &, const std::string &);
