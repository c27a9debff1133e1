{% load static %}// Release {{ release }}
importScripts("{% static 'js/worker/worker.js' %}");
