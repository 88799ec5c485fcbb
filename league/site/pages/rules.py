from flask import Blueprint, render_template

from league.core import languages

pages = Blueprint("learning", __name__)


@pages.get("/rules")
def rules() -> str:
    return render_template(f"site/rules.{languages.language()}.html")
