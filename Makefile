PREFIX ?= /usr/local
# Debian's own Python, which sees the modules that apt installs.
PYTHON ?= /usr/bin/python3
FUZZ_SECONDS ?= 300

ORGDIR := .build/release/orgdir
STRICT := -Xswiftc -warnings-as-errors
# The Swift runtime is linked in, so that the binary needs none and starts sooner. Debug information slows the build,
# and installing strips it.
RELEASE := -c release --static-swift-stdlib -debug-info-format none $(STRICT)
SWIFT_CODE := Package.swift Sources Tests Fuzzing Benchmarks Evaluation/Readings $(wildcard Examples/*/Sources Examples/*/Package.swift)
# What is loaded for PDF, PNG and photos, and by no other command.
DRAWING := libcairo2 libpangocairo-1.0-0 libgdk-pixbuf-2.0-0 fonts-liberation
TOOLS := .build/tools/bin
SHARE = $(DESTDIR)$(PREFIX)/share
GENERATED := man:man/man1/orgdir.1 bash:bash-completion/completions/orgdir zsh:zsh/site-functions/_orgdir \
  fish:fish/vendor_completions.d/orgdir.fish

.PHONY: run test build packages lint sanitize interop fuzz bench weights chart tables install uninstall dist test-dist release-check

run: packages
	swift run orgdir show --level 2 SampleData/org.xml

test: packages
	@Scripts/require unzip poppler-utils $(DRAWING)
	swift test $(STRICT)

build: packages
	swift build $(RELEASE) --product orgdir

packages:
	@Scripts/require libxml2-dev zlib1g-dev libicu-dev libarchive-dev nettle-dev libuchardet-dev libgumbo-dev libyaml-dev \
	  libsqlite3-0 libgsf-1-114 libmicrohttpd12 pkg-config

$(TOOLS)/mypy: Makefile
	@Scripts/require python3-venv
	$(PYTHON) -m venv --system-site-packages .build/tools
	$(TOOLS)/pip install --quiet --ignore-installed ruff mypy numpy orjson duckdb python-pptx vobject pillow
	@touch $@

lint: $(TOOLS)/mypy
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)
	$(TOOLS)/ruff check .
	$(TOOLS)/ruff format --check Scripts Benchmarks Evaluation Tests
	$(TOOLS)/mypy --strict Scripts/*.py Benchmarks/*.py Evaluation/*.py
	@Scripts/require eslint node-typescript node-css-tree python3-html5lib
	Scripts/lint-web

sanitize: packages
	ASAN_OPTIONS=detect_leaks=0 swift test --sanitize=address --disable-xctest --scratch-path .build/asan
	swift test --sanitize=thread --disable-xctest --scratch-path .build/tsan --filter 'threaded'

interop: build $(TOOLS)/mypy
	@Scripts/require slapd ldap-utils libreoffice-calc python3-openpyxl python3-yaml python3-markdown-it libxml2-utils tmux \
	  graphviz chromium librsvg2-bin poppler-utils fonts-noto-cjk zsh fish groff-base qpdf libreoffice-impress $(DRAWING)
	ORGDIR=$(ORGDIR) $(TOOLS)/python -m unittest discover --start-directory Tests/Interop

fuzz: packages
	Scripts/fuzz $(FUZZ_SECONDS)

bench: build $(TOOLS)/mypy
	@Scripts/require libxml2-utils libreoffice-calc $(DRAWING)
	swift build $(RELEASE) --product outline-benchmark
	$(TOOLS)/python Benchmarks/bench.py $(SUITES)

# Needs the files that Evaluation/fetch.py lays out.
weights: packages $(TOOLS)/mypy
	swift build $(RELEASE) --product list-readings
	$(TOOLS)/python Evaluation/fit.py .build/release/list-readings
	swift format --in-place --recursive --parallel Sources/Directory/Detection

chart: build
	@Scripts/require poppler-utils $(DRAWING)
	$(ORGDIR) report SampleData/org.xml --format pdf | pdftoppm -f 2 -l 2 -r 72 -singlefile -png - docs/sample-report
	$(ORGDIR) export --level 2 SampleData/org.xml -o docs/sample-chart.svg

tables:
	@Scripts/require unicode-data
	$(PYTHON) Scripts/generate_unicode_tables.py

install: build
	install -D -s -m 755 $(ORGDIR) "$(DESTDIR)$(PREFIX)/bin/orgdir"
	@set -e; for pair in $(GENERATED); do \
	  $(ORGDIR) generate $${pair%%:*} >.build/generated; install -v -D -m 644 .build/generated "$(SHARE)/$${pair#*:}"; \
	done

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/orgdir"
	for pair in $(GENERATED); do rm -f "$(SHARE)/$${pair#*:}"; done

dist:
	@Scripts/require dpkg-dev
	Scripts/package

# Installs the .deb on this machine and removes it again, so it needs root.
test-dist: dist
	Scripts/test-dist

release-check: sanitize test-dist fuzz
