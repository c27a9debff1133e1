from django import template

from rooms.release import release

register = template.Library()
register.simple_tag(release)
