title: Play the Rules
author: The boardgames-book authors
only_build_toc_files: true
exclude_patterns: [_build, "**.ipynb_checkpoints"]

execute:
  execute_notebooks: force
  timeout: 300
  stderr_output: error
  raise_on_error: true

latex:
  use_jupyterbook_latex: false # It would keep the notebooks from running in parallel.

sphinx:
  config:
    # In place of Jupyter Book's list, most of which serves its own theme. It always configures sphinx_comments.
    extensions: [myst_nb, jupyter_book, sphinx_external_toc, sphinx_comments, sphinx.ext.autodoc, boardgames.site]
    boardgames_translated: true
    html_theme: boardgames
    html_theme_options: {}
    html_use_index: false
    html_domain_indices: false
    myst_heading_anchors: 2
    nb_ipywidgets_js: {}
    nb_mime_priority_overrides:
      - [html, application/vnd.jupyter.widget-view+json, null]
    autodoc_member_order: bysource
    autodoc_typehints: none
    default_role: literal
