"""The messages of the site's own scripts, which each page carries for them."""

from boardgames.core.messages import _


def page_messages() -> dict[str, str]:
    return {
        "waking": _("The table is waking up. Your click is kept, and will be answered in a moment."),
        "fault": _("The table hit a fault ({error}). Try another move, or reload the page.", error="{error}"),
        "fromFile": _(
            "This page was opened as a file, so only the first moves work. To play on, serve the book: run "
            "“python -m http.server” in its folder and open http://localhost:8000."
        ),
        "pythonStopped": _("The work has been stopped. Nothing that was saved has changed."),
        **_progress(),
        **_keeping(),
        **_home_screen(),
        **_searching(),
        **_failures(),
        **_causes(),
    }


def _progress() -> dict[str, str]:
    return {
        "start": _("Start"),
        "continue": _("Continue"),
        "upNext": _("Up next"),
        "solvedOf": _("Puzzles solved: {solved} of {puzzles}", solved="{solved}", puzzles="{puzzles}"),
        "starsOf": _("Stars: {stars} of {most}", stars="{stars}", most="{most}"),
    }


def _keeping() -> dict[str, str]:
    return {
        "saving": _("Saving the book…"),
        "kept": _("The whole book is kept on this device."),
        # Translators: Each hole is the name of a language, or a list of them.
        "keptIn": _(
            "The book is kept on this device in {kept}, but not in {others}.",
            kept="{kept}",
            others="{others}",
        ),
        "keptDiffers": _("The book is kept on this device in another edition. Reload the page to read it."),
        "otherKept": _("This edition of the book is not kept on this device, but another one is."),
        "partlyKept": _("The book is not kept in full on this device. Press “Keep offline” to mend that."),
        "forgotten": _("The book is not kept on this device. Your progress is still here."),
        "otherSite": _("This link leads to another site, and there seems to be no connection."),
        "tryAnyway": _("Try it anyway"),
    }


def _home_screen() -> dict[str, str]:
    return {
        "beforeApp": _(
            "If you add the book to your home screen, that app starts with nothing stored. Export your "
            "progress here, and import the file there."
        ),
        "inApp": _(
            "This app does not share its storage with your browser. To bring your progress over, export it "
            "on the Progress page in the browser, and import the file here."
        ),
        "toImport": _("Import progress"),
    }


def _searching() -> dict[str, str]:
    return {
        "searchHelp": _("Ask as you would at the table: “who goes first”, or “can I pass”."),
        "searching": _("Searching…"),
        "found": _("Results: {count}", count="{count}"),
        "foundFor": _("Results for “{words}”: {count}", words="{words}", count="{count}"),
        "nothingFound": _("Nothing was found. Try another word, or a game’s name to list its pages."),
        "theRule": _("The rule"),
    }


def _failures() -> dict[str, str]:
    """Each is followed by one of the causes."""
    return {
        "notLoaded": _("Python could not be loaded, so this table cannot be played in full."),
        "pythonLost": _("Python has stopped working."),
        "pageBroken": _("Part of this page could not be loaded."),
        "notSearched": _("The search could not be loaded."),
        "notKept": _("The book could not be saved."),
        "notDownloaded": _("The notebook could not be downloaded."),
    }


def _causes() -> dict[str, str]:
    holes = {"file": "{file}", "detail": "{detail}"}  # The script fills them.
    return {
        "noConnection": _("{file} did not arrive. Check your connection and reload the page.", **holes),
        "stalled": _("Nothing has arrived for a minute. Check your connection and try again."),
        "missing": _(
            "{file} is missing from the site, which may be in the middle of an update. Wait a little and "
            "reload the page.",
            **holes,
        ),
        "refused": _(
            "The server answered with error {detail} for {file}. Wait a little and reload the page.", **holes
        ),
        "pageInstead": _(
            "A web page came in place of {file}. Either this network wants you to sign in, or the file is "
            "missing from the site.",
            **holes,
        ),
        "wrongType": _(
            "The site sends {file} with the wrong type, “{detail}”. Its owner has to correct that.", **holes
        ),
        "damaged": _("{file} arrived damaged. Please reload the page.", **holes),
        "policy": _(
            "The site’s content security policy forbids it. Its owner has to allow it under {detail}.",
            **holes,
        ),
        "noWebAssembly": _(
            "WebAssembly is turned off in this browser, perhaps by Lockdown Mode or a security setting. "
            "Allow it for this site, or use another browser."
        ),
        "noMemory": _("The browser ran out of memory. Close some tabs or apps and reload the page."),
        "tooOld": _("This browser is too old. Update it, or use another one."),
        "needsServer": _(
            "It needs a server: run “python -m http.server” in the book’s folder and open "
            "http://localhost:8000."
        ),
        "noSpace": _("This device has too little free space for it."),
        "insecure": _("A browser only keeps a site whose address is https or localhost."),
        "notAllowed": _(
            "This browser does not allow it here, as in a private window or with site data blocked."
        ),
        "unexplained": _("The browser reported “{detail}”. Please reload the page.", **holes),
    }


def cell_messages() -> dict[str, str]:
    """Those that only a page with cells carries."""
    return {
        "queuedCell": _("It will run when the other cell has ended."),
        "starting": _("Python is starting…"),
        "running": _("Running…"),
        "runningOther": _("Running cell {number} of {count}…", number="{number}", count="{count}"),
        "tooDeep": _("The calls went deeper than a browser allows. See that they end, or use a loop."),
        "tooBig": _("The browser ran out of memory. Keep less at once, or run this in Jupyter."),
        "crashed": _("This code has ended Python itself. Change it and press Run, which starts a new one."),
        "yourAnswer": _("Your answer"),
        "answer": _("Enter"),
        "done": _("Done."),
        "codeStopped": _("It has stopped. Your code is kept."),
        "runAgain": _("The code behind this was stopped. Run the cell again."),
        "tooLong": _("A cell may have up to {most} characters.", most="{most}"),
        "atLine": _("Go to line {line}", line="{line}"),
        "atEarlierLine": _("Go to line {line} of the other cell", line="{line}"),
        "startedOver": _("This is the book's code again."),
        "notYours": _("Out of date. This is what the book's own code gives."),
        "older": _("Out of date. This comes from an earlier run."),
        "update": _("Bring the page up to date"),
        "symbols": _("Keys for code"),
        "otherVersion": _("Another version of your code"),
        "bringBack": _("Bring mine back"),
        "swapVersion": _("Swap with this one"),
        "deleteVersion": _("Delete"),
        "reallyDelete": _("Delete this one? That cannot be undone."),
        "yesDelete": _("Yes, delete it"),
        "keepVersion": _("Keep it"),
        "indent": _("Indent"),
        "outdent": _("Unindent"),
        "undoTyping": _("Undo"),
        "editorKeys": _("Shift and Enter runs the cell. Tab indents, and Escape and then Tab leaves."),
        "withEdits": _("Download this notebook with your changes"),
        "withoutEdits": _("Download the original"),
    }
