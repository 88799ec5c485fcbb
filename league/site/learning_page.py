from flask import Blueprint, render_template

from league import languages

pages = Blueprint("learning", __name__)


@pages.get("/rules")
def rules() -> str:
    return render_template(f"learning/rules.{languages.language()}.html")
