from allauth.account import views as allauth
from django.conf import settings
from django.urls import include, path

from accounts.pages import passwords

WITHOUT_MAIL = [
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("signup/", allauth.signup, name="account_signup"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/change/", allauth.password_change, name="account_change_password"),
]

urlpatterns = [
    path("accounts/password/set/", passwords.set_first_password, name="account_set_password"),
    path("accounts/", include("allauth.account.urls" if settings.SENDS_MAIL else WITHOUT_MAIL)),
    path("accounts/keep", passwords.become_full_account, name="full-account"),
]
