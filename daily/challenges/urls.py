from django.urls import path
from django.views.generic import TemplateView

from daily.challenges.views import giving, ladder, links

app_name = "challenges"
urlpatterns = [
    path("challenges/", ladder.ladder_page, name="ladder"),
    path("challenges/new/", giving.new_clue, name="new"),
    path("challenges/mine/", giving.own_page, name="mine"),
    path("challenges/<slug:slug>/", links.challenge_page, name="challenge"),
    path("challenges/<slug:slug>/picture.png", links.picture, name="picture"),
    path("challenges/<slug:slug>/vote/", links.vote, name="vote"),
    path("challenges/<slug:slug>/ladder/", giving.offer, name="offer"),
    path(
        "rules/challenges/",
        TemplateView.as_view(template_name="challenges/rules.html"),
        name="rules",
    ),
]
