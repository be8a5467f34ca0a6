CREATE DATABASE rigshop_catalog;
CREATE DATABASE rigshop_orders;
CREATE DATABASE rigshop_payments;
CREATE DATABASE rigshop_documents;
CREATE DATABASE rigshop_chat;
CREATE DATABASE rigshop_gateway;
