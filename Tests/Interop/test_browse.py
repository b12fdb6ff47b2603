"""Drives `orgdir browse` in tmux, from an interactive shell, as a user would."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

from support import ORGDIR, SAMPLES, FolderTest

# Whether the alternate screen, mouse reports, the cursor and wrapping are on.
MODES = "#{alternate_on}#{mouse_any_flag}#{cursor_flag}#{wrap_flag}"


class BrowseTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.data = Path(shutil.copy(SAMPLES / "org.xml", self.folder))
        (self.folder / "orgdir").symlink_to(ORGDIR)
        (self.folder / "tmux.conf").write_text("set -g status off\n")
        shell = "exec env PS1='ready$ ' HISTFILE= bash --norc --noediting"
        self.tmux("-f", "tmux.conf", "new-session", "-d", "-x", "80", "-y", "24", shell)
        self.addCleanup(self.tmux, "kill-session")
        self.see("ready$")
        self.settings = self.stty()

    def tmux(self, *words):
        environment = {"PATH": f"{self.folder}:{os.environ['PATH']}", "LANG": "C.UTF-8", "SHELL": "/bin/sh"}
        command = ["tmux", "-u", "-S", self.folder / "socket", *words]
        return subprocess.check_output(command, cwd=self.folder, env=environment, encoding="utf-8", timeout=30)

    def ask(self, template):
        return self.tmux("display-message", "-p", template).strip()

    def stty(self):
        return subprocess.check_output(["stty", "-g", "-F", self.ask("#{pane_tty}")])

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def until(self, test, wish):
        deadline = time.monotonic() + 20
        while not test(screen := self.tmux("capture-pane", "-p")):
            self.assertLess(time.monotonic(), deadline, f"never saw {wish}:\n{screen}")
            time.sleep(0.02)
        return screen

    def see(self, *texts, without="\0"):
        return self.until(lambda screen: all(text in screen for text in texts) and without not in screen, texts)

    def see_selected(self, text):
        return self.until(lambda screen: any(text in line for line in screen.splitlines() if line[:1] == "❯"), text)

    def browse(self, command="orgdir browse"):
        self.keys(command, "Enter")
        return self.see("? help")

    def pid(self):
        shell = self.ask("#{pane_pid}")
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text())

    def assert_restored(self, status):
        self.see("ready$", without="? help")
        self.keys("echo status=$?.", "Enter")
        self.see(f"status={status}.")
        self.assertEqual(self.ask(MODES), "0011")
        self.assertEqual(self.stty(), self.settings)

    def edit(self, old, new):
        draft = self.folder / "draft"
        draft.write_text(self.data.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        draft.replace(self.data)

    def test_keys_move_open_and_close(self):
        self.browse("orgdir browse --level 1")
        self.keys("Down", "Right", "j", "l")
        self.see("Larkspur Instruments / Engineering / Hardware", "▸ Sensors")
        self.keys("Left", "h", "Space")
        self.see("❯ ├─ ▸ Engineering", without="Hardware")
        self.keys("9", "End")
        self.see_selected("Eleanor Voss")
        self.keys("Home", "NPage")
        self.see(" 23/")
        self.keys("0")
        self.see("❯ ▸ Larkspur", " 1/1")
        self.keys("?")
        self.see("Open and close")

    def test_filter_keeps_paths_and_highlights_matches(self):
        self.browse()
        self.keys("/", "alic")
        self.see("1 of 3 matches", "Sensors", "Alice Okafor", without="Operations")
        self.assertRegex(self.tmux("capture-pane", "-pe"), r"\x1b\[36m\S*Alic\x1b\S*e Okafor")
        self.keys("Enter", "N")
        self.see_selected("Alice Okafor")
        self.keys("Escape")
        self.see("Europe / Alice Okafor", "Operations")

    def test_switching_views_keeps_the_person_and_their_card(self):
        self.browse()
        self.keys("/", "moreau", "Enter", "i")
        self.see("Sensors / Alice Moreau", "alice.moreau@larkspur.example")
        self.keys("Tab")
        self.see("Yuki Tanabe / Alice Moreau", "Chain of command")

    def test_picker_reads_data_from_standard_input(self):
        self.browse('who=$(cat org.xml | orgdir browse - --format email); echo "<$who>"')
        self.keys("/", "moreau", "Enter", "Enter")
        self.see("<alice.moreau@larkspur.example>")
        self.assert_restored(0)

    def test_picker_writes_json(self):
        self.browse("orgdir browse --format json --fields site --by manager > card")
        self.keys("Enter")
        self.assert_restored(0)
        card = json.loads((self.folder / "card").read_bytes())
        self.assertEqual((card["id"], card["fields"]), ("1001", {"site": "Leeds"}))

    def test_leaving_prints_nothing(self):
        self.browse("orgdir browse > choice")
        self.assertEqual(self.ask(MODES), "1100")
        self.keys("q")
        self.assert_restored(1)
        self.assertEqual((self.folder / "choice").read_bytes(), b"")

    def test_reload_keeps_the_place_and_marks_changes(self):
        self.browse("orgdir browse --level 1")
        self.keys("j", "l", "j")
        self.see_selected("Hardware")
        self.edit("<departments>", '<departments><department id="99" pid="2" name="Design"/>')
        self.assertRegex(self.see("Reloaded: 1 added"), r"Design +\[new\]\n❯.*Hardware")

    def test_broken_reload_keeps_the_old_tree_until_it_is_mended(self):
        self.browse()
        self.edit("</users>", "</oops>")
        self.see("Not reloaded: org.xml:", "Engineering")
        self.edit("</oops>", "</users>")
        self.see("Reloaded: no changes", without="Not reloaded")

    def test_resizing_moves_the_card_and_keeps_the_cursor_in_sight(self):
        self.browse()
        self.keys("G", "i")
        self.see("│ Eleanor Voss")
        self.tmux("resize-window", "-x", "30", "-y", "12")
        self.see("\n" + "─" * 30 + "\nEleanor Voss", "❯ └─ Eleanor Voss")

    def test_wide_characters_line_up(self):
        (self.folder / "wide.csv").write_text(f"id,name,manager\n1,Ann,\n2,{'王' * 40},1\n", encoding="utf-8")
        self.browse("orgdir browse wide.csv")
        self.keys("i")
        self.see("  └─ " + "王" * 18 + "… │ ")

    def test_mouse_selects_opens_and_scrolls(self):
        self.browse("orgdir browse --level 1")
        click = "\x1b[<0;12;3M\x1b[<0;12;3m"
        self.keys("-l", click)
        self.see_selected("▸ Engineering")
        self.keys("-l", click)
        self.see_selected("▾ Engineering")
        self.keys("*")
        self.keys("-l", "\x1b[<65;12;3M")
        self.assertIn("Sensors  ", self.see(" 4/").splitlines()[1])

    def test_ctrl_c_restores_the_terminal(self):
        self.browse()
        self.keys("C-c")
        self.assert_restored(128 + signal.SIGINT)

    def test_sigterm_restores_the_terminal(self):
        self.browse()
        os.kill(self.pid(), signal.SIGTERM)
        self.assert_restored(128 + signal.SIGTERM)

    def test_ctrl_z_restores_the_terminal_and_fg_resumes(self):
        self.browse()
        self.keys("j", "C-z")
        self.assert_restored(128 + signal.SIGTSTP)
        self.browse("fg")
        self.see_selected("Engineering")
        self.keys("q")
        self.assert_restored(1)

    def test_a_suspended_browser_can_be_killed(self):
        self.browse()
        self.keys("C-z")
        self.see("Stopped")
        # When bash announces the end of a stopped job is up to bash, so wait until the process is gone.
        self.keys(f"kill %1; while kill -0 {self.pid()}; do sleep 0.1; done 2>&-; echo gone=$?.", "Enter")
        self.see("gone=0.")
        self.assertEqual(self.ask(MODES), "0011")

    def test_ctrl_z_does_not_strand_a_command_substitution(self):
        self.browse('echo "<$(orgdir browse)>"')
        self.keys("C-z")
        self.see("does not allow suspending")
        self.keys("Enter")
        self.see("<1>")

    def test_without_a_terminal_it_points_to_show(self):
        done = subprocess.run([ORGDIR, "browse", self.data], input=b"", capture_output=True, timeout=30, check=False)
        self.assertEqual((done.returncode, done.stdout), (2, b""))
        self.assertIn(b"orgdir show", done.stderr)
